import type { z } from 'zod';
import { formats } from '../../formats/index.ts';
import type { Rendered } from '../../formats/renderer.ts';
import { bodyOf, headersOf, renderJobOf } from '../../formats/request.ts';
import { SECOND } from '../../platform/clock.ts';
import { templateFailure } from '../../queue/attempts.ts';
import { MAX_CLAIM_BYTES, type Claim } from '../../queue/claimed-events.ts';
import type { Context, Services } from '../../rpc/context.ts';
import { templateRenderer } from '../webhooks/rendering.ts';
import { endLeases, type Ending } from './acknowledge.ts';
import { authenticateConsumer, signerOf } from './consumer.ts';
import { formatLease, type pullInput, type PulledMessage } from './messages.ts';
import { waitingPulls } from './waiting.ts';

/** Rendering uses up the lease. What hasn't started by then is handed back. */
const RENDER_WITHIN_MS = 500;
const FIRST_RENDER_WITHIN_MS = 5 * SECOND;
const RENDERS_AT_ONCE = 50;

/** In the claims' order, and fewer if they take too long or grow too large. */
async function bodiesOf(services: Services, claims: Claim[], now: number): Promise<(Rendered | null)[]> {
  const { webhook, webhookNo } = claims[0]!;
  const signer = signerOf(webhook);
  if (formats[signer.format].template === 'none')
    return claims.map(({ event }) => ({ body: bodyOf(signer, event).toString() }));

  const startBy = performance.now() + RENDER_WITHIN_MS;
  const bodies: (Rendered | null)[] = [];
  for (
    let size = 0;
    bodies.length < claims.length && size < MAX_CLAIM_BYTES && performance.now() < startBy;
  ) {
    const renders = claims.slice(bodies.length, bodies.length + RENDERS_AT_ONCE).map(({ event }, index) => {
      const patienceMs = bodies.length + index === 0 ? FIRST_RENDER_WITHIN_MS : startBy - performance.now();
      return templateRenderer(services).render(webhookNo, renderJobOf(signer, event, now), patienceMs);
    });
    for (const rendered of await Promise.all(renders)) {
      bodies.push(rendered);
      if (rendered && 'body' in rendered) size += rendered.body.length;
    }
  }
  return bodies;
}

function toMessage(claim: Claim, body: string, now: number): PulledMessage {
  const signer = signerOf(claim.webhook);
  const list = headersOf(signer, claim, Buffer.from(body), now, signer.headers);
  const headers: Record<string, string> = {};
  for (let at = 0; at < list.length; at += 2) headers[list[at]!.toLowerCase()] = list[at + 1]!;
  const { no, attempts, leasedUntil } = claim;
  return {
    lease: formatLease({ no, attempts, leasedUntil, startedAt: now, version: signer.version }),
    headers,
    body,
  };
}

/** A claim that gives no message is settled as its template's failure, or handed back. */
async function toMessages(
  services: Services,
  claims: Claim[],
  signal: AbortSignal,
): Promise<PulledMessage[]> {
  const now = services.clock.now();
  const bodies = await bodiesOf(services, claims, now);
  const messages: PulledMessage[] = [];
  const endings: Ending[] = [];
  for (const [index, claim] of claims.entries()) {
    const rendered = signal.aborted ? null : bodies[index];
    if (!rendered) endings.push({ token: claim, result: null });
    else if (rendered.error === undefined) messages.push(toMessage(claim, rendered.body, now));
    else endings.push({ token: claim, result: () => templateFailure(rendered.error, now) });
  }
  await endLeases(services, claims[0]!.webhookNo, endings);
  return messages;
}

export async function pull(context: Context, input: z.output<typeof pullInput>): Promise<PulledMessage[]> {
  const { services, request, reply } = context;
  const gone = new AbortController();
  const { signal } = gone;
  reply.raw.once('close', () => reply.raw.writableEnded || gone.abort());
  const endsAt = performance.now() + (input.waitSeconds ?? 0) * SECOND;
  const consumer = await authenticateConsumer(context, input.id);
  if (request.socket.destroyed) return [];
  request.startWaiting();

  const wanted = {
    ...consumer,
    limit: input.limit ?? 100,
    leaseMs: Math.ceil((input.leaseSeconds ?? 30) * SECOND),
    signal,
  };
  for (;;) {
    const waitMs = Math.max(0, Math.ceil(endsAt - performance.now()));
    const claims = await waitingPulls(services).claim({ ...wanted, waitMs });
    const messages = claims.length > 0 ? await toMessages(services, claims, signal) : [];
    // If the template failed on all of them, others may wait behind. That isn't worth much of the caller's time.
    const isLate = performance.now() > endsAt + SECOND;
    if (messages.length > 0 || claims.length === 0 || isLate) return messages;
  }
}
