import { z } from 'zod';
import { id, ok, pageSize } from '../../rpc/fields.ts';
import { router, sessionProcedure } from '../../rpc/procedures.ts';
import { deliveryDetail, readDelivery } from './detail.ts';
import { deliveryFilters, listDeliveries } from './list.ts';
import { discardOne, discardRange, range, recoverRange, replayOne } from './recovery.ts';
import { deliveryRecord } from './views.ts';

const byId = z.strictObject({ id });
const counted = z.object({ count: z.int() });

export const deliveriesRouter = router({
  list: sessionProcedure('GET /deliveries', 'Search your deliveries, newest first.')
    .input(deliveryFilters.extend({ cursor: id.nullish(), limit: pageSize }))
    .output(z.object({ deliveries: z.array(deliveryRecord), nextCursor: z.string().nullable() }))
    .query(({ ctx, input }) => listDeliveries(ctx, input)),

  get: sessionProcedure('GET /deliveries/{id}', 'Read a delivery with its body and every attempt.')
    .input(byId)
    .output(deliveryDetail)
    .query(({ ctx, input }) => readDelivery(ctx, input.id)),

  replay: sessionProcedure(
    'POST /deliveries/{id}/replay',
    'Make one more attempt, with the same event id and body.',
  )
    .input(byId)
    .output(ok)
    .mutation(({ ctx, input }) => replayOne(ctx, input.id)),

  discard: sessionProcedure(
    'POST /deliveries/{id}/discard',
    'Give up on an unresolved delivery and delete it.',
  )
    .input(byId)
    .output(ok)
    .mutation(({ ctx, input }) => discardOne(ctx, input.id)),

  recover: sessionProcedure(
    'POST /webhooks/{id}/recover',
    "Replay a webhook's failed and skipped deliveries.",
  )
    .input(range)
    .output(counted)
    .mutation(({ ctx, input }) => recoverRange(ctx, input)),

  discardRange: sessionProcedure(
    'POST /webhooks/{id}/discard',
    "Delete a webhook's failed and skipped deliveries.",
  )
    .input(range)
    .output(counted)
    .mutation(({ ctx, input }) => discardRange(ctx, input)),
});
