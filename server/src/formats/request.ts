// Makes a delivery's request. The log makes a past request again through this too.
import { signingKey } from '@pagedrop/shared/signing';
import type { FormatEvent } from './format.ts';
import { formats } from './index.ts';
import type { FormatSettings, RenderJob } from './renderer.ts';
import { webhookHeaders, type SigningKeys } from '../outbound/webhook-request.ts';
import { isoTime } from '../platform/clock.ts';
import { deliveryIds } from '../platform/ids.ts';
import { joinUtf8 } from '../platform/utf8.ts';
import type { SentEvent } from '../queue/recent-events.ts';
import type { RequestSettings } from '../queue/request-settings.ts';

export type Signer = RequestSettings & { tenant: string | null; keys: SigningKeys };

export function toSigner<Settings extends Omit<Signer, 'keys'>>(settings: Settings): Settings & Signer {
  const standard = settings.secrets.map((secret) => signingKey(secret));
  return { ...settings, keys: { standard, body: standard[settings.bodySecret]! } };
}

/** The events of a batch share their time, and writing one is slow. */
let lastTime: [ms: number, text: string] = [0, isoTime(0)];

function headOf({ tenant }: Signer, { id, type, createdAt }: SentEvent): Omit<FormatEvent, 'data'> {
  if (createdAt !== lastTime[0]) lastTime = [createdAt, isoTime(createdAt)];
  return { id, event: type, timestamp: lastTime[1], tenant };
}

const eventOf = (signer: Signer, event: SentEvent): FormatEvent => ({
  ...headOf(signer, event),
  data: event.data.toString(),
});

/** For a format that takes no template. */
export function bodyOf(signer: Signer, event: SentEvent): Buffer {
  const [before, after] = formats[signer.format].around!(headOf(signer, event));
  return joinUtf8([before, event.data, after]);
}

/** One object for all of a webhook's jobs, so that a batch carries its template once, and none of its secrets. */
const formatSettings = new WeakMap<Signer, FormatSettings>();

/** For a format that takes a template. */
export function renderJobOf(signer: Signer, event: SentEvent, now: number): RenderJob {
  const { format, template, language } = signer;
  if (!formatSettings.has(signer)) formatSettings.set(signer, { format, template, language });
  return [formatSettings.get(signer)!, eventOf(signer, event), now];
}

/** Whether the body may depend on when it is rendered: Liquid's date filters take "now" and "today" for that time. */
export const mayTellTime = ({ template }: Signer, { data }: SentEvent): boolean =>
  template !== null && template.includes('date') && /["'](?:now|today)["']/.test(template + data.toString());

export interface Sendable {
  no: number;
  event: SentEvent;
}

/** Names and values in turn. `custom` are the webhook's own headers, in the same form. */
export function headersOf(
  signer: Signer,
  { no, event }: Sendable,
  body: Buffer,
  now: number,
  custom: string[],
) {
  return webhookHeaders({
    event: event.type,
    eventId: event.id,
    deliveryId: deliveryIds.format(no),
    body,
    keys: signer.keys,
    now,
    headerPrefix: signer.headerPrefix,
    traceparent: event.traceparent,
    extra: custom,
  });
}
