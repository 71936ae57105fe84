import { z } from 'zod';

/** The body of `POST /api/receipts`: what became of a delivery after the receiver accepted it. */
export const receiptSchema = z.object({
  deliveryId: z.string().min(1).describe('The X-PageDrop-Delivery header of the request.'),
  outcome: z.enum(['processed', 'failed']).describe('Whether the event took effect. "processed" is final.'),
  detail: z.string().max(1000).optional().describe('A note for the delivery log, such as the error.'),
});

export type Receipt = z.infer<typeof receiptSchema>;
