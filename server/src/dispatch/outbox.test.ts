import { generateSecret, signingKey } from '@pagedrop/shared/signing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loopbackClient } from '../outbound/testing/loopback.ts';
import { AHEAD_HOLD_MS, LEASE_MS } from '../queue/lease-times.ts';
import { startReceiver } from '../testing/receiver.ts';
import { hang } from '../testing/webhook.ts';
import { monotonicNow } from './messages.ts';
import { Outbox } from './outbox.ts';

/** An outbox before a real endpoint, by a clock that only the test moves. */
async function startOutbox(respond) {
  let now = 0;
  const clock = vi.spyOn(process.hrtime, 'bigint').mockImplementation(() => BigInt(now) * 1_000_000n);
  onTestFinished(() => clock.mockRestore());
  const receiver = await startReceiver(respond);
  const results = new Map();
  const outbox = new Outbox(loopbackClient({ timeoutMs: 60_000 }).client, (reports) => {
    for (const [ticket, result] of reports) results.set(ticket, result);
  });
  const key = signingKey(generateSecret());
  let tickets = 0;
  return {
    receiver,
    advance: (ms) => (now += ms),
    ship(count, { concurrency = 4, claimedAt = monotonicNow() } = {}) {
      const deliveries = Array.from({ length: count }, () => [++tickets, tickets, 'a', `evt_${tickets}`, 0]);
      const destination = {
        url: receiver.url,
        keys: { body: key, standard: [key] },
        headers: [],
        concurrency,
      };
      const parcel = { ...destination, webhookNo: 1, leasedUntil: claimedAt + LEASE_MS, deliveries };
      outbox.accept({ clockOffset: 0, bodies: ['{}'], parcels: [parcel] });
    },
    /** Waits for this many reports, and counts those that were handed back. */
    async unsentOf(count) {
      await expect.poll(() => results.size).toBe(count);
      return [...results.values()].filter((result) => result === null).length;
    },
  };
}

test('what is claimed ahead fills the concurrency and never exceeds it', async () => {
  let open = 0;
  let most = 0;
  const full = Promise.withResolvers();
  const { ship, unsentOf, receiver } = await startOutbox(async () => {
    most = Math.max(most, ++open);
    if (open === 4) setTimeout(() => full.resolve(), 20);
    await full.promise;
    open--;
    return 200;
  });
  for (let round = 0; round < 3; round++) ship(40);
  expect(await unsentOf(120)).toBe(0);
  expect(most).toBe(4);
  expect(new Set(receiver.requests.map(({ id }) => id)).size).toBe(120);
});

test('when the endpoint turns slow, what waits is handed back without waiting for it', async () => {
  const { ship, advance, unsentOf, receiver } = await startOutbox(hang);
  ship(40);
  advance(AHEAD_HOLD_MS);
  expect(await unsentOf(36)).toBe(36);
  expect(await receiver.waitFor(4)).toHaveLength(4);
});

test('a slot that frees up after the hold starts nothing by the old settings', async () => {
  const outbox = await startOutbox(() => {
    outbox.advance(AHEAD_HOLD_MS);
    return 200;
  });
  outbox.ship(40);
  expect(await outbox.unsentOf(40)).toBe(36);
  expect(outbox.receiver.requests).toHaveLength(4);
});

test('when the endpoint starts to fail, the rest is handed back', async () => {
  const { ship, unsentOf, receiver } = await startOutbox(() => 500);
  ship(40, { concurrency: 1 });
  expect(await unsentOf(40)).toBe(32);
  expect(receiver.requests).toHaveLength(8);
});

test('nothing starts that could outlast its lease', async () => {
  const { ship, unsentOf, receiver } = await startOutbox();
  ship(2, { claimedAt: -LEASE_MS / 2 - 1 });
  expect(await unsentOf(2)).toBe(2);
  expect(receiver.requests).toEqual([]);
});
