import { z } from 'zod';
import { hasOverdueReceipts } from '../../queue/receipts.ts';
import { id } from '../../rpc/fields.ts';
import { router, sessionProcedure } from '../../rpc/procedures.ts';
import { MAX_ACTIVE_WEBHOOKS } from '../webhooks/checks.ts';
import { listOwned } from '../webhooks/owned.ts';
import { toDetail, webhookDetail } from '../webhooks/views.ts';
import { rangeName, readSeries, seriesSchema } from './series.ts';

export const statsRouter = router({
  overview: sessionProcedure('GET /overview', 'List your webhooks with their settings, health and backlog.')
    .output(
      z.object({
        webhooks: z.array(webhookDetail.extend({ receiptsOverdue: z.boolean() })),
        maxActive: z.int(),
      }),
    )
    .query(async ({ ctx }) => {
      const { db, clock } = ctx.services;
      const webhooks = (await listOwned(ctx)).map(async ({ webhook, lane }) => ({
        ...toDetail(webhook, lane),
        receiptsOverdue: await hasOverdueReceipts(db.sql, lane, clock.now()),
      }));
      return { webhooks: await Promise.all(webhooks), maxActive: MAX_ACTIVE_WEBHOOKS };
    }),

  series: sessionProcedure(
    'GET /stats',
    'Read outcomes and latency over time, for one webhook or all of yours.',
  )
    .input(z.strictObject({ webhookId: id.optional(), range: rangeName.default('24h') }))
    .output(seriesSchema)
    .query(({ ctx, input }) => readSeries(ctx, input.range, input.webhookId)),
});
