import { generateSecret } from '@pagedrop/shared/signing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loopbackClient } from '../outbound/testing/loopback.ts';
import { START_WITHIN_MS } from '../queue/claim-limits.ts';
import { startReceiver } from '../testing/receiver.ts';
import { hang } from '../testing/webhook.ts';
import { monotonicNow } from './batches.ts';
import { packEvents } from './packed-events.ts';
import { SendPool } from './send-pool.ts';

/** A pool before a real endpoint, by a clock that only the test moves. */
async function startPool(respond) {
  let now = 0;
  const clock = vi.spyOn(process.hrtime, 'bigint').mockImplementation(() => BigInt(now) * 1_000_000n);
  onTestFinished(() => clock.mockRestore());
  const receiver = await startReceiver(respond);
  const results = new Map();
  const pool = new SendPool({ own: loopbackClient().client }, (reports) => {
    for (const [ticket, result] of reports) results.set(ticket, result);
  });
  const webhook = {
    url: receiver.url,
    format: 'pagedrop',
    secrets: [generateSecret()],
    bodySecret: 0,
    tenant: null,
  };
  let tickets = 0;
  return {
    receiver,
    results,
    advance: (ms) => (now += ms),
    send(count, { concurrency = 4, claimedAt = monotonicNow(), headers = [] } = {}) {
      const events = Array.from({ length: count }, () => ({
        id: `evt_${++tickets}`,
        no: tickets,
        type: 'a',
        createdAt: 0,
        data: '{}',
      }));
      const { buffer, places } = packEvents(events);
      const batch = {
        webhookNo: 1,
        revision: '',
        settings: JSON.stringify({ ...webhook, headers, concurrency, timeoutMs: 60_000 }),
        startBy: claimedAt + START_WITHIN_MS,
        deliveries: events.flatMap(({ no }) => [no, no, places.get(no)]),
      };
      pool.accept({ clockOffset: 0, events: buffer, webhooks: [batch] });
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
  const { send, unsentOf, receiver } = await startPool(async () => {
    most = Math.max(most, ++open);
    if (open === 4) setTimeout(() => full.resolve(), 20);
    await full.promise;
    open--;
    return 200;
  });
  for (let round = 0; round < 3; round++) send(40);
  expect(await unsentOf(120)).toBe(0);
  expect(most).toBe(4);
  expect(new Set(receiver.requests.map(({ id }) => id)).size).toBe(120);
});

test('when the endpoint turns slow, what waits is handed back without waiting for it', async () => {
  const { send, advance, unsentOf, receiver } = await startPool(hang);
  send(40);
  advance(START_WITHIN_MS);
  expect(await unsentOf(36)).toBe(36);
  expect(await receiver.waitFor(4)).toHaveLength(4);
});

test('a slot that frees up after the hold starts nothing by the old settings', async () => {
  const pool = await startPool(() => {
    pool.advance(START_WITHIN_MS);
    return 200;
  });
  pool.send(40);
  expect(await pool.unsentOf(40)).toBe(36);
  expect(pool.receiver.requests).toHaveLength(4);
});

test('when the endpoint starts to fail, the rest is handed back', async () => {
  const { send, unsentOf, receiver } = await startPool(() => 500);
  send(40, { concurrency: 1 });
  expect(await unsentOf(40)).toBe(32);
  expect(receiver.requests).toHaveLength(8);
});

test('after a 429, the rest is handed back at once', async () => {
  const { send, unsentOf } = await startPool(() => 429);
  send(40, { concurrency: 1 });
  expect(await unsentOf(40)).toBe(39);
});

test('a claim that comes too late starts nothing, although slots are free', async () => {
  const { send, unsentOf, receiver } = await startPool();
  send(2, { claimedAt: -START_WITHIN_MS });
  expect(await unsentOf(2)).toBe(2);
  expect(receiver.requests).toEqual([]);
});

test('an attempt that throws fails alone, and frees its slot', async () => {
  const { send, unsentOf, results } = await startPool(() => 200);
  send(3, { concurrency: 1, headers: ['x-token', '\ud800'] });
  expect(await unsentOf(3)).toBe(0);
  expect(results.get(3).logged).toContain('could not complete this attempt: URIError');
});
