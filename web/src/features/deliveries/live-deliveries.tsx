import { Link } from '@tanstack/react-router';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Delivery, type Inputs, LIVE, trpc } from '../../app/api.ts';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, useCursor } from '../../ui/pager.tsx';
import { SteadyRows } from '../../ui/steady-rows.tsx';
import { rowLink, Subline, Table } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { nameOf, useWebhooks } from '../webhooks/webhooks.ts';
import { StatusPill } from './status.tsx';

export type Filters = Omit<Inputs['deliveries']['list'], 'cursor' | 'limit'>;

function DeliveryTable({ deliveries, withWebhook }: { deliveries: Delivery[]; withWebhook: boolean }) {
  const { t } = useTranslation();
  const names = new Map(useWebhooks().data?.webhooks.map((webhook) => [webhook.id, nameOf(webhook)]));
  return (
    <Table
      label={t('nav.deliveries')}
      rows={deliveries}
      columns={[
        {
          header: t('deliveries.status'),
          width: 146,
          cell: (delivery) => <StatusPill delivery={delivery} />,
        },
        {
          header: t('deliveries.event'),
          cell: ({ id, event, createdAt, webhookId }) => (
            <>
              <Link to="/deliveries/$id" params={{ id }} className={rowLink}>
                {event}
              </Link>
              <Subline phoneOnly>
                <Time at={createdAt} />
                {withWebhook && ` · ${names.get(webhookId) ?? ''}`}
              </Subline>
            </>
          ),
        },
        withWebhook
          ? { header: t('deliveries.webhook'), kind: 'detail', cell: ({ webhookId }) => names.get(webhookId) }
          : {
              header: t('deliveries.eventId'),
              kind: 'detail',
              cell: ({ eventId }) => <code>{eventId}</code>,
            },
        {
          header: t('deliveries.answer'),
          width: 190,
          kind: 'detail',
          cell: ({ responseCode, error }) =>
            [responseCode, error && t(`errorKinds.${error}.name`)].filter(Boolean).join(' · ') || '—',
        },
        {
          header: t('stats.attempts'),
          width: 80,
          kind: 'detail',
          end: true,
          cell: ({ attempts }) => attempts,
        },
        {
          header: t('common.created'),
          width: 160,
          kind: 'detail',
          end: true,
          cell: ({ createdAt }) => <Time at={createdAt} />,
        },
      ]}
    />
  );
}

interface Props {
  filters: Filters;
  /** Shows only the newest few, with no paging. */
  limit?: number;
  empty?: ReactNode;
}

export function LiveDeliveries({ filters, limit, empty }: Props) {
  const { t } = useTranslation();
  const input = { ...filters, limit, cursor: useCursor() };
  // Rows from an earlier visit would be replaced just as the pointer reaches them.
  const query = trpc.deliveries.list.useQuery(input, { ...LIVE, gcTime: 0 });
  return (
    <Loaded query={query}>
      {({ deliveries, nextCursor }) => (
        <>
          <SteadyRows key={JSON.stringify(input)} rows={deliveries} hasMore={nextCursor !== null}>
            {(rows) =>
              rows.length > 0 ? (
                <DeliveryTable deliveries={rows} withWebhook={!filters.webhookId} />
              ) : (
                (empty ?? (
                  <Empty icon={Send} title={t('deliveries.empty')} text={t('deliveries.emptyText')} />
                ))
              )
            }
          </SteadyRows>
          {!limit && <Pager nextCursor={nextCursor} />}
        </>
      )}
    </Loaded>
  );
}
