import { z } from 'zod';
import { id, ok } from '../../rpc/fields.ts';
import { router, sessionProcedure } from '../../rpc/procedures.ts';
import { listDeliveries } from '../deliveries/list.ts';
import { deliverySummary } from '../deliveries/views.ts';
import { createWebhook, deleteWebhook, sendTestEvent, updateWebhook } from './operations.ts';
import { findOwned, listOwned } from './owned.ts';
import { changedSettings, newSettings } from './settings.ts';
import { toDetail, toSummary, webhookDetail, webhookSummary } from './views.ts';

const byId = z.strictObject({ id });
const one = z.object({ webhook: webhookDetail });

export const webhooksRouter = router({
  create: sessionProcedure('POST /webhooks', 'Create a webhook. Its secret is shown this once.')
    .input(newSettings)
    .output(z.object({ webhook: webhookSummary, secret: z.string() }))
    .mutation(({ ctx, input }) => createWebhook(ctx, input)),

  list: sessionProcedure('GET /webhooks', 'List your webhooks.')
    .output(z.object({ webhooks: z.array(webhookSummary) }))
    .query(async ({ ctx }) => ({
      webhooks: (await listOwned(ctx)).map(({ webhook }) => toSummary(webhook)),
    })),

  get: sessionProcedure('GET /webhooks/{id}', "Read a webhook's settings and health.")
    .input(byId)
    .output(one)
    .query(async ({ ctx, input }) => {
      const { webhook, lane } = await findOwned(ctx, input.id);
      return { webhook: toDetail(webhook, lane) };
    }),

  update: sessionProcedure('PATCH /webhooks/{id}', 'Change settings, pause or resume.')
    .input(changedSettings.extend({ id }))
    .output(one)
    .mutation(async ({ ctx, input: { id, ...changes } }) => ({
      webhook: await updateWebhook(ctx, id, changes),
    })),

  delete: sessionProcedure('DELETE /webhooks/{id}', 'Delete a webhook and its deliveries.')
    .input(byId)
    .output(ok)
    .mutation(async ({ ctx, input }) => {
      await deleteWebhook(ctx, input.id);
      return { ok: true };
    }),

  test: sessionProcedure('POST /webhooks/{id}/test', 'Send a webhook_test event.')
    .input(byId)
    .output(z.object({ eventId: z.string(), deliveryId: z.string() }))
    .mutation(({ ctx, input }) => sendTestEvent(ctx, input.id)),

  deliveries: sessionProcedure('GET /webhooks/{id}/deliveries', "List a webhook's newest 50 deliveries.")
    .input(byId)
    .output(z.object({ deliveries: z.array(deliverySummary) }))
    .query(({ ctx, input }) => listDeliveries(ctx, { webhookId: input.id, limit: 50 })),
});
