import { z } from 'zod';
import { isoTime } from '../../platform/clock.ts';
import { readDeliveries, removeDeliveries } from '../../queue/deliveries.ts';
import type { Lane, Lanes } from '../../queue/lanes.ts';
import { overdueRange } from '../../queue/receipts.ts';
import { replay } from '../../queue/replay.ts';
import { countDeliveries, scan, spanOfTime, type Range } from '../../queue/scan.ts';
import { finishedStates, stateOf } from '../../queue/states.ts';
import type { SignedInContext } from '../../rpc/context.ts';
import { conflict, notFound } from '../../rpc/errors.ts';
import { id, instant, orDefault } from '../../rpc/fields.ts';
import { checkMayActivate } from '../webhooks/checks.ts';
import { resumeWebhook } from '../webhooks/operations.ts';
import { auditWebhook, editOwned, findOwned, onLane } from '../webhooks/owned.ts';
import { findOwnedDelivery } from './detail.ts';
import { makeSelection, narrowTo, selection } from './selection.ts';

/** A range of any size is worked through in transactions this small, so that deliveries flow between them. */
const CHUNK = 500;

/** Null leaves that end open. */
const bound = orDefault(instant.optional());

const rangeOf = <const Kinds extends readonly [string, ...string[]]>(kinds: Kinds) =>
  z
    .strictObject({
      id,
      since: bound.describe('Created at this time or later.'),
      until: bound.describe('Created at this time or earlier.'),
      include: z
        .array(z.enum(kinds))
        .min(1)
        .nullish()
        .describe(
          'Failed and skipped by default. "unprocessed" were accepted, but their receipt says failed or is overdue.',
        ),
      dryRun: z.boolean().nullish().describe('Only count them.'),
      selection: selection
        .nullish()
        .describe('From a count of the same range. Only what it counted is taken.'),
    })
    .refine(({ since = -Infinity, until = Infinity }) => since <= until, {
      path: ['until'],
      error: 'is before since',
    });

export const recoverInput = rangeOf(['failed', 'skipped', 'unprocessed']).safeExtend({
  resume: z
    .boolean()
    .nullish()
    .describe('Also resume the webhook, once all that it missed is back in the queue, so that order holds.'),
});
export const discardInput = rangeOf(['failed', 'skipped', 'unprocessed', 'pending']);

/** Says how many of them it acted on. */
type Act = (lanes: Lanes, lane: Lane, nos: number[]) => Promise<number>;

/** A delivery that is in flight is left to end. */
const discard: Act = async (lanes, _lane, nos) => {
  const waiting = (await readDeliveries(lanes, nos)).filter(({ leasedUntil }) => leasedUntil === null);
  await removeDeliveries(lanes, waiting);
  return waiting.length;
};

export const countInput = z.strictObject({
  id,
  since: bound,
  until: bound,
  include: z
    // A query's parameter is a list only if it is repeated.
    .preprocess((given: string | string[]) => [given].flat().join().split(','), discardInput.shape.include)
    .optional(),
});

async function findRange(context: SignedInContext, input: z.output<typeof countInput>) {
  const { clock, queue } = context.services;
  const { webhook } = await findOwned(context, input.id);
  const include = [...new Set(input.include ?? (['failed', 'skipped'] as const))];
  const ranges = include.flatMap((state): Range[] => [
    { webhookNo: webhook.no, state },
    ...(state === 'unprocessed' ? [overdueRange(webhook.no, clock.now())] : []),
  ]);
  return { webhook, include, ranges, span: spanOfTime(queue.clock, input.since, input.until) };
}

export async function countRange(context: SignedInContext, input: z.output<typeof countInput>) {
  const { ranges, span } = await findRange(context, input);
  return makeSelection(context.services, ranges, span);
}

async function select(context: SignedInContext, input: z.output<typeof discardInput>) {
  const { services } = context;
  const { webhook, include, ...all } = await findRange(context, input);
  const { ranges, span, count } = input.selection
    ? await narrowTo(services, input.selection, all.ranges, all.span)
    : { ...all, count: await countDeliveries(services.db.sql, all.ranges, all.span) };
  return {
    webhook,
    ranges,
    span,
    detail: { count, include, since: isoTime(input.since), until: isoTime(input.until) },
  };
}

type Chosen = Awaited<ReturnType<typeof select>>;

/** The range ends at today's newest and is walked once, so nothing that fails meanwhile is taken twice. */
async function walk(
  context: SignedInContext,
  chosen: Chosen,
  end: 'oldest' | 'newest',
  action: string,
  act: Act,
) {
  const { db } = context.services;
  const { webhook, ranges, detail } = chosen;
  const [newest] = await scan(db.sql, 'newest', ranges, chosen.span, 1);
  if (newest === undefined) return 0;
  const span = { ...chosen.span, to: newest + 1 };
  for (let count = 0, first = true; ; first = false) {
    const { nos, done } = await db.write((tx) =>
      onLane(context, tx, webhook.no, async (lanes, lane) => {
        const chunk = await scan(tx.sql, end, ranges, span, CHUNK);
        if (first) auditWebhook(tx, context, webhook, action, detail);
        return { nos: chunk, done: await act(lanes, lane, chunk) };
      }),
    );
    count += done;
    if (nos.length < CHUNK) return count;
    if (end === 'oldest') span.from = nos.at(-1)! + 1;
    else span.to = nos.at(-1)!;
  }
}

export async function recoverRange(context: SignedInContext, input: z.output<typeof recoverInput>) {
  const { services } = context;
  const chosen = await select(context, input);
  const { webhook, ranges, span, detail } = chosen;
  if (input.dryRun) return { count: detail.count };
  const resumes = input.resume && webhook.disabledReason;
  if (resumes) await checkMayActivate(services, services.db, webhook);

  const count = await walk(context, chosen, 'oldest', 'deliveries.recovered', replay);
  if (!resumes) return { count };
  // What has been skipped meanwhile goes back in the very transaction that resumes.
  const more = await editOwned(context, input.id, async (editing) => {
    const rest = await scan(editing.tx.sql, 'oldest', ranges, span, 2 ** 31 - 1);
    await resumeWebhook(context, editing);
    return replay(editing.lanes, editing.lane, rest);
  });
  return { count: count + more };
}

/** Newest first, so that no delivery becomes the head of its order key, and is sent, before its own turn to go. */
export async function discardRange(context: SignedInContext, input: z.output<typeof discardInput>) {
  const chosen = await select(context, input);
  if (input.dryRun) return { count: chosen.detail.count };
  return { count: await walk(context, chosen, 'newest', 'deliveries.discarded', discard) };
}

const onOne = (action: string, act: Act) => async (context: SignedInContext, deliveryId: string) => {
  const { delivery, webhook } = await findOwnedDelivery(context, deliveryId);
  await context.services.db.write((tx) =>
    onLane(context, tx, webhook.no, async (lanes, lane) => {
      await act(lanes, lane, [delivery.no]);
      auditWebhook(tx, context, webhook, action, { deliveryId });
    }),
  );
  return { ok: true as const };
};

export const replayOne = onOne('delivery.replayed', async (lanes, lane, nos) => {
  if (await replay(lanes, lane, nos)) return 1;
  throw conflict(
    'This delivery is being sent, or waits for an earlier event of its key. Try again once it has ended.',
  );
});

export const discardOne = onOne('delivery.discarded', async (lanes, lane, nos) => {
  const [delivery] = await readDeliveries(lanes, nos);
  if (!delivery) throw notFound('delivery');
  if (finishedStates.includes(stateOf(delivery.state))) {
    throw conflict('This delivery has succeeded, so there is nothing to discard.');
  }
  if (await discard(lanes, lane, nos)) return 1;
  throw conflict('This delivery is being sent. Try again once the attempt has ended.');
});
