import { readChatAnswer } from '../formats/chat/exchange.ts';
import { formats } from '../formats/index.ts';
import { bodyOf, headersOf, mayTellTime, type Sendable, type Signer } from '../formats/request.ts';
import type { Answer, OutboundClient } from '../outbound/client.ts';
import { withoutCustomValues } from '../outbound/masking.ts';
import { templateFailure, toResult, type AttemptResult, type Extras } from '../queue/attempts.ts';
import type { SendSettings } from '../queue/webhook-cache.ts';
import { monotonicNow } from './batches.ts';
import { forgetRendering, startRendering } from './rendered-bodies.ts';

export type SendingWebhook = SendSettings & Signer;

export interface Attemptable extends Sendable {
  webhookNo: number;
  /** Its request starts no later than this, by `monotonicNow()`. */
  startBy: number;
}

function post(
  client: OutboundClient,
  webhook: SendingWebhook,
  delivery: Sendable,
  url: string,
  body: Buffer,
  now: number,
) {
  const headers = headersOf(webhook, delivery, body, now, webhook.headers);
  return client.post({ url, headers, body, timeoutMs: webhook.timeoutMs });
}

function resultOf(
  webhook: SendingWebhook,
  answer: Answer,
  startedAt: number,
  extras?: Extras,
): AttemptResult {
  const { durationMs, status, headers, preview, error, truncated } = withoutCustomValues(
    answer,
    webhook.headers,
  );
  const request = webhook.version;
  return toResult({ startedAt, durationMs, request, status, headers, preview, error, truncated, extras });
}

/** The log makes a body again from its event, unless it is told to `keep` it. */
async function sendRendered(
  client: OutboundClient,
  webhook: SendingWebhook,
  delivery: Sendable,
  text: string,
  now: number,
  keep: boolean,
) {
  const { chatSecret } = webhook;
  const { chat } = formats[webhook.format];
  const plain = { url: webhook.url, body: text };
  const { url, body } = chat?.prepare?.(plain, chatSecret, now) ?? plain;
  const answer = await post(client, webhook, delivery, url, Buffer.from(body), now);
  // A later version may word a default message differently.
  return resultOf(
    webhook,
    chat ? readChatAnswer(chat, answer, url, chatSecret) : answer,
    now,
    keep || chat ? { body } : undefined,
  );
}

async function renderAndSend(
  client: OutboundClient,
  webhook: SendingWebhook,
  delivery: Attemptable,
  now: number,
) {
  const rendering = startRendering(webhook, delivery, now);
  const rendered = await rendering.result;
  if (!rendered) return null;
  if (rendered.error === undefined && monotonicNow() >= delivery.startBy) {
    // The webhook may have been changed or deleted meanwhile, which only a new claim can tell.
    rendering.wasLate = true;
    return null;
  }
  forgetRendering(delivery);
  if (rendered.error !== undefined) return templateFailure(rendered.error, now);
  const keep = rendering.wasLate || mayTellTime(webhook, delivery.event);
  return sendRendered(client, webhook, delivery, rendered.body, now, keep);
}

/** Prepares, signs and sends one delivery. A receiver's failure is a result like any other. Null hands the claim back. */
export async function attempt(
  client: OutboundClient,
  webhook: SendingWebhook,
  delivery: Attemptable,
  now: number,
): Promise<AttemptResult | null> {
  // The data is a view of a whole turn's events, which a slow attempt must not keep in memory.
  const { event } = delivery;
  if (formats[webhook.format].template !== 'none') {
    event.data = event.data.toString();
    return renderAndSend(client, webhook, delivery, now);
  }
  const body = bodyOf(webhook, event);
  event.data = '';
  return resultOf(webhook, await post(client, webhook, delivery, webhook.url, body, now), now);
}
