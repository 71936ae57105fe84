// What a delivery's attempts sent. The log keeps only the version of the webhook that made each request, and makes it again.
import { maskChatUrl } from '../../formats/chat/exchange.ts';
import { formats } from '../../formats/index.ts';
import {
  bodyOf,
  headersOf,
  mayTellTime,
  renderJobOf,
  toSigner,
  type Sendable,
  type Signer,
} from '../../formats/request.ts';
import { layOutHeaders } from '../../outbound/webhook-request.ts';
import { SECOND } from '../../platform/clock.ts';
import { deliveryIds } from '../../platform/ids.ts';
import type { Attempt } from '../../queue/attempts.ts';
import { readVersions } from '../../queue/request-settings.ts';
import type { Services } from '../../rpc/context.ts';
import type { OwnedWebhook } from '../webhooks/owned.ts';
import { templateRenderer } from '../webhooks/rendering.ts';

const RENDER_PATIENCE_MS = 5 * SECOND;

interface SentRequest {
  url: string | null;
  headers: Record<string, string>;
  body?: string;
}

const byName = (list: string[]) =>
  Object.fromEntries(list.flatMap((name, index) => (index % 2 ? [] : [[name, list[index + 1]!] as const])));

/** Gives null for a body that the template fails to give. */
function bodyMaker(services: Services, webhookNo: number, { event }: Sendable) {
  const made = new Map<Signer, Promise<string | null>>();
  return async (signer: Signer, at: number): Promise<string | null> => {
    if (formats[signer.format].template === 'none') return bodyOf(signer, event).toString();
    if (!made.has(signer) || mayTellTime(signer, event)) {
      const rendering = templateRenderer(services).render(
        webhookNo,
        renderJobOf(signer, event, at),
        RENDER_PATIENCE_MS,
      );
      made.set(
        signer,
        rendering.then((rendered) => (rendered && 'body' in rendered ? rendered.body : null)),
      );
    }
    return made.get(signer)!;
  };
}

/** `body` is what the delivery would be sent with now; of one that has ended by a template, what it was last sent with. */
export async function readRequests(
  services: Services,
  { webhook, tenant }: OwnedWebhook,
  sent: Sendable,
  attempts: Attempt[],
  isPending: boolean,
) {
  const versions = attempts.flatMap(({ request }) => (typeof request === 'number' ? request : []));
  const settings = await readVersions(services.db, services.secrets, webhook, versions);
  const signers = new Map([...settings].map(([version, made]) => [version, toSigner({ ...made, tenant })]));
  const current = signers.get(webhook.version)!;
  const makeBody = bodyMaker(services, webhook.no, sent);
  // A chat's URL may have been tried under another format, before or after.
  const chatUrls = new Set(
    [...signers.values()].filter(({ format }) => formats[format].chat).map(({ url }) => url),
  );
  const shown = (url: string) => (chatUrls.has(url) ? maskChatUrl(url) : url || null);

  async function requestOf({ request, extras, startedAt }: Attempt): Promise<SentRequest | null> {
    if (request === null) return null;
    if (Array.isArray(request)) {
      const [url, timestamp, signature, bodySignature] = request;
      const ids = { event: sent.event.type, eventId: sent.event.id, deliveryId: deliveryIds.format(sent.no) };
      return {
        url: shown(url),
        headers: byName(layOutHeaders({ ...ids, timestamp, signature, bodySignature, extra: [] })),
      };
    }
    const signer = signers.get(request)!;
    const body = extras?.body ?? (await makeBody(signer, startedAt));
    if (body === null) return null;
    return {
      url: shown(signer.url),
      headers: byName(headersOf(signer, sent, Buffer.from(body), startedAt, [])),
      body,
    };
  }

  const requests = await Promise.all(attempts.map(requestOf));
  const isRendered = formats[current.format].template !== 'none';
  const lastSent = requests.findLast((request) => request?.body !== undefined)?.body;
  const body =
    (isRendered && !isPending ? lastSent : undefined) ??
    (await makeBody(current, services.clock.now())) ??
    '';
  // One long body isn't repeated for every attempt.
  for (const request of requests)
    if (request?.body === body && (!isRendered || body.length > 32 * 1024)) delete request.body;
  return { body, requests };
}
