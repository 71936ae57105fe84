// Every peer sends with PageDrop's own signing and HTTP client, so that only the queues differ.
import { signingKey } from '../../../shared/src/signing/index.ts';
import { createOutboundClient } from '../../src/outbound/client.ts';
import { createTargetGuard } from '../../src/outbound/target-rules.ts';
import { type SigningKeys, webhookHeaders } from '../../src/outbound/webhook-request.ts';
import type { Send } from './queue.ts';

interface Endpoint {
  url: string;
  keys: SigningKeys;
  freeSlots: number;
  waiting: (() => void)[];
}

const guard = createTargetGuard({ allowTargets: ['127.0.0.1'], allowedDomains: [], allowedPorts: [] });
const client = createOutboundClient({ guard });
const endpoints = new Map<string, Endpoint>();

export function addEndpoint(id: string, url: string, secret: string, concurrency = 32): void {
  const key = signingKey(secret);
  endpoints.set(id, { url, keys: { body: key, standard: [key] }, freeSlots: concurrency, waiting: [] });
}

export const send: Send = async ({ webhookId, deliveryId, eventId, event, body: text }) => {
  const endpoint = endpoints.get(webhookId)!;
  if (endpoint.freeSlots-- <= 0) await new Promise<void>((resolve) => endpoint.waiting.push(resolve));

  const { url, keys } = endpoint;
  const body = Buffer.from(text);
  const headers = webhookHeaders({ event, eventId, deliveryId, body, keys, now: Date.now(), extra: [] });
  const answer = await client.post({ url, headers, body });

  endpoint.freeSlots++;
  endpoint.waiting.shift()?.();
  return answer;
};
