import { z } from 'zod';
import { customHeaderRefusal } from '../../outbound/webhook-request.ts';
import { orDefault, text } from '../../rpc/fields.ts';

const MAX_DELAY_SECONDS = 30 * 24 * 60 * 60;

const eventPattern = z
  .string()
  .trim()
  .max(100)
  .regex(/^(?:\*|[\w.:-]+?(?:\.\*)?)$/, 'must be an event name, a pattern such as "order.*", or "*"');

const filterValue = z.union(
  [
    text(1000),
    z
      .number()
      .refine((value) => Math.abs(value) <= Number.MAX_SAFE_INTEGER, 'is too large to compare exactly'),
    z.boolean(),
    z.null(),
  ],
  'must be a string, a number, true, false or null',
);

const atMost = (count: number) => (record: object) => Object.keys(record).length <= count;

const filter = z
  .record(text(200).min(1), z.array(filterValue, 'must be a list of values, such as ["pro"]').min(1).max(100))
  .refine(atMost(20), 'may have at most 20 paths');

const headers = z
  .record(
    z.string().trim().max(100),
    z.string().trim().max(4096).nullable().describe('null keeps the value that the header has now.'),
  )
  .refine(atMost(20), 'may be at most 20')
  .superRefine((given, context) => {
    const seen = new Set<string>();
    for (const [name, value] of Object.entries(given)) {
      const message = seen.has(name.toLowerCase())
        ? 'is given twice'
        : customHeaderRefusal(name, value ?? '');
      if (message) context.addIssue({ code: 'custom', path: [name], message });
      seen.add(name.toLowerCase());
    }
  });

export const settings = {
  url: z
    .string('is required: the https:// address of your endpoint')
    .trim()
    .max(2048, 'may be at most 2,048 characters long')
    .pipe(text(2048)),
  events: z
    .array(eventPattern, 'must be a list of event names, such as ["share_visited"]')
    .min(1, 'must name at least one event')
    .max(200)
    .transform((patterns) => [...new Set(patterns)])
    .describe('Names, or patterns such as "order.*" and "*".'),
  description: text(500),
  active: z
    .boolean()
    .describe('While false, pending deliveries wait and new events are recorded as SKIPPED.'),
  retry: z
    .union(
      [z.boolean(), z.array(z.number().min(0).max(MAX_DELAY_SECONDS)).max(100)],
      'must be true, false, or up to 100 delays in seconds, each at most 30 days',
    )
    .describe(
      'true for the standard schedule, or the delays in seconds. Retries make delivery at-least-once.',
    ),
  ordered: z.boolean().describe('Events that share a key arrive in order.'),
  concurrency: z.int().min(1).max(512).describe('Requests in flight, across all nodes.'),
  rateLimit: z.number().min(0.001).max(1_000_000).nullable().describe('Requests a second, across all nodes.'),
  filter: filter.nullable().describe('Every path in the data must hold one of its values.'),
  headers: headers.nullable().describe('Extra request headers. Values are encrypted and never shown.'),
  receipts: z.boolean().describe('Expect a receipt for each delivery.'),
  historyLimit: z.int().min(0).max(1_000_000).describe('How many finished deliveries the log keeps.'),
};

export const DEFAULTS = {
  description: '',
  retry: false,
  ordered: false,
  concurrency: 32,
  rateLimit: null,
  filter: null,
  receipts: false,
  historyLimit: 50,
};

/** Null gives a setting its default. */
export const changedSettings = z
  .strictObject(settings)
  .partial()
  .extend({
    description: orDefault(settings.description, DEFAULTS.description),
    retry: orDefault(settings.retry, DEFAULTS.retry),
    ordered: orDefault(settings.ordered, DEFAULTS.ordered),
    concurrency: orDefault(settings.concurrency, DEFAULTS.concurrency),
    receipts: orDefault(settings.receipts, DEFAULTS.receipts),
    historyLimit: orDefault(settings.historyLimit, DEFAULTS.historyLimit),
  });
export const newSettings = changedSettings.extend({
  url: settings.url,
  events: settings.events,
  active: orDefault(settings.active, true),
});

export type ChangedSettings = z.output<typeof changedSettings>;
export type NewSettings = z.output<typeof newSettings>;
