import { Progress, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../app/api.ts';
import { FailureNotice, Notice } from '../../ui/notice.tsx';
import { type Range, useCount } from './range.ts';

interface Props {
  range: Range;
  count: number;
  /** The webhook's backlog before the replay joined it. */
  pendingBefore: number;
}

/** The queue doesn't tell a replay from the rest of the backlog, so progress is how far that has drained. */
export function ReplayProgress({ range, count, pendingBefore }: Props) {
  const { t } = useTranslation();
  const { data, error } = trpc.webhooks.get.useQuery({ id: range.id }, { refetchInterval: 500, gcTime: 0 });
  const { pending = Infinity, inFlight = 0 } = data?.webhook.health ?? {};
  const isActive = data?.webhook.active ?? true;
  const isDrained = pending <= pendingBefore && inFlight === 0;
  const done = isDrained ? count : Math.max(count - Math.max(pending - pendingBefore, inFlight), 0);
  const left = useCount(range, isDrained).data;
  return (
    <>
      <Progress
        aria-label={t('recovery.progress')}
        value={(100 * done) / (count || 1)}
        transitionDuration={400}
      />
      <Text size="sm">{t('recovery.sent', { done, count })}</Text>
      {!isActive && <Notice tone="warn">{t('recovery.inactive')}</Notice>}
      {isDrained && left !== undefined && (
        <Notice tone={left === 0 ? 'good' : 'warn'} role="status">
          {left === 0 ? t('recovery.noneLeft') : t('recovery.left', { count: left })}
        </Notice>
      )}
      {!isDrained && (
        <Text size="sm" c="dimmed">
          {t('recovery.carriesOn')}
        </Text>
      )}
      <FailureNotice error={error} />
    </>
  );
}
