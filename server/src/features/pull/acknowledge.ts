import type { z } from 'zod';
import { batchedWrite } from '../../db/batch.ts';
import { previewOf } from '../../outbound/answer.ts';
import { statusFailure } from '../../outbound/failures.ts';
import { withoutCustomValues } from '../../outbound/masking.ts';
import { DAY } from '../../platform/clock.ts';
import { toResult, type AttemptResult, type Lease, type Outcome } from '../../queue/attempts.ts';
import { AttemptTally } from '../../queue/counts.ts';
import { withLanes, type Lanes } from '../../queue/lanes.ts';
import { isSameLease } from '../../queue/leases.ts';
import { readLeases } from '../../queue/rescue.ts';
import { release, settle } from '../../queue/settle.ts';
import type { CompiledWebhook } from '../../queue/webhook-cache.ts';
import { perServer, type Context, type Services } from '../../rpc/context.ts';
import { invalidField } from '../../rpc/errors.ts';
import { authenticateConsumer, signerOf } from './consumer.ts';
import { parseLease, type ackInput, type Acknowledgement, type LeaseToken } from './messages.ts';

/** How one lease ended. Without a result, it is handed back. */
export interface Ending {
  token: Pick<LeaseToken, 'no' | 'attempts' | 'leasedUntil'>;
  result: ((webhook: CompiledWebhook) => AttemptResult) | null;
}

interface Endings {
  webhookNo: number;
  endings: Ending[];
}

/** Gives the attempts that were recorded, and the endings whose leases were no longer held. */
async function record(lanes: Lanes, { webhookNo, endings }: Endings, tally: AttemptTally) {
  const lane = lanes.get(webhookNo);
  const nos = endings.map(({ token }) => token.no);
  const held = new Map((await readLeases(lanes, nos)).map((lease) => [lease.no, lease]));
  const outcomes: Outcome[] = [];
  const untried: Lease[] = [];
  const expired = endings.filter(({ token, result }) => {
    const lease = held.get(token.no);
    if (!lane || lease?.webhookNo !== webhookNo || !isSameLease(lease, token)) return true;
    held.delete(token.no);
    if (result) outcomes.push({ lease, result: result(lane.webhook) });
    else untried.push(lease);
    return false;
  });
  const settled = await settle(lanes, outcomes);
  release(lanes, untried);
  for (const { result } of settled) {
    tally.add(webhookNo, result.startedAt, result.error ? 'failed' : 'succeeded', result.durationMs);
  }
  return { settled, expired };
}

const recorder = perServer(({ db, queue }) =>
  batchedWrite(
    db,
    (tx, batch: Endings[]) =>
      withLanes(
        queue,
        tx,
        batch.map(({ webhookNo }) => webhookNo),
        async (lanes) => {
          // Saved here, since a node that only serves the API runs no maintenance to save it later.
          const tally = new AttemptTally();
          const results = [];
          for (const each of batch) results.push(await record(lanes, each, tally));
          await tally.saveTo(tx);
          return results;
        },
      ),
    { max: 1000, weigh: ({ endings }) => endings.length },
  ),
);

export async function endLeases(services: Services, webhookNo: number, endings: Ending[]) {
  if (endings.length === 0) return { settled: [], expired: [] };
  const recorded = await recorder(services)({ webhookNo, endings });
  for (const observer of services.queue.observers) for (const outcome of recorded.settled) observer(outcome);
  return recorded;
}

function errorOf(ok: boolean, status: number | null, detail: string) {
  if (ok) return null;
  const message = detail ? `The consumer reported a failure: ${detail}` : 'The consumer reported a failure.';
  return (status && statusFailure(status, undefined)) || { kind: 'rejected' as const, message };
}

/** A consumer can write what it likes into a lease, so its time and version are kept within what could be true. */
function resultOf(
  given: Acknowledgement,
  token: LeaseToken,
  webhook: CompiledWebhook,
  now: number,
): AttemptResult {
  const startedAt = Math.min(Math.max(token.startedAt, now - DAY), now);
  const status = given.status ?? null;
  const preview = given.detail ? previewOf(Buffer.from(given.detail)) : '';
  const durationMs = Math.round(Math.min(given.durationMs ?? Infinity, now - startedAt));
  const answer = { status, headers: {}, preview, durationMs, error: errorOf(given.ok, status, preview) };
  const request = Math.min(token.version, webhook.version);
  return toResult({ ...withoutCustomValues(answer, signerOf(webhook).headers), startedAt, request });
}

export async function acknowledge(context: Context, input: z.output<typeof ackInput>) {
  const { services } = context;
  const { webhookNo } = await authenticateConsumer(context, input.id);
  const now = services.clock.now();
  const leases = new Map<Ending, string>();
  const add = (lease: string, field: string, given?: Acknowledgement) => {
    const token = parseLease(lease);
    if (!token) throw invalidField(field, 'must be the lease of a pulled message');
    leases.set({ token, result: given ? (webhook) => resultOf(given, token, webhook, now) : null }, lease);
  };
  input.results.forEach((given, index) => add(given.lease, `results.${index}.lease`, given));
  input.release?.forEach((lease, index) => add(lease, `release.${index}`));

  const { settled, expired } = await endLeases(services, webhookNo, [...leases.keys()]);
  return { recorded: settled.length, expired: expired.map((ending) => leases.get(ending)!) };
}
