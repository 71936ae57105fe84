import { receiptSchema } from '@pagedrop/shared/events';
import { ok, orDefault } from '../../rpc/fields.ts';
import { publicProcedure, router } from '../../rpc/procedures.ts';
import { acceptReceipt } from './accept.ts';

export const receiptsRouter = router({
  send: publicProcedure(
    'POST /receipts',
    "Report what became of a delivery, signed with its webhook's secret.",
  )
    .input(receiptSchema.extend({ detail: orDefault(receiptSchema.shape.detail) }))
    .output(ok)
    .mutation(async ({ ctx, input }) => {
      await acceptReceipt(ctx, input);
      return { ok: true };
    }),
});
