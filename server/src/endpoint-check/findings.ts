import { z } from 'zod';

export const checkNames = [
  'accepts_valid',
  'rejects_missing_signature',
  'rejects_wrong_signature',
  'rejects_tampered_body',
  'rejects_stale_timestamp',
  'verifies_raw_body',
  'accepts_duplicate',
  'answers_quickly',
  'https',
  'accepts_new_secret',
] as const;

export const findingSchema = z.object({
  name: z.enum(checkNames),
  result: z.enum(['pass', 'fail', 'warn', 'skip']),
  detail: z.string().describe('What was found, in a sentence or two.'),
  sent: z.string().describe('What the check sends.'),
  received: z.string().describe('What came back; empty if nothing was sent.'),
  why: z.string().describe('Why it matters.'),
  fix: z.string().describe('What makes an endpoint pass.'),
});

export type Finding = z.infer<typeof findingSchema>;
export type CheckName = Finding['name'];
