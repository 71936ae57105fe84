// A publisher takes no lock until it commits, so much can happen while its transaction is open.
import { expect, test } from 'vitest';
import { User } from '../db/entities/accounts.ts';
import { StoredEvent } from '../db/entities/events.ts';
import { PendingDelivery } from '../db/entities/queue.ts';
import { prepareAppend } from './append.ts';
import { pruneLanes } from './prune.ts';
import { SimulatedNode, startSimulation } from './testing/nodes.ts';

/** A publisher that has read its audience and taken its numbers, and waits to be let go on. */
async function startSlowPublisher() {
  const { admin, services } = await startSimulation();
  const { db, queue } = services;
  const { webhook } = await admin.post('/api/webhooks', { url: 'https://example.com/', events: ['*'] });
  const { workspaceNo } = await db.em.findOneOrFail(User, { role: 'admin' });
  const events = [{ workspaceNo, tenantNo: workspaceNo, type: 'order.paid', key: null, data: '{}' }];
  const [prepared, letGo] = [Promise.withResolvers(), Promise.withResolvers()];
  const stored = db.write(async (tx) => {
    const append = await prepareAppend(queue, tx, events);
    prepared.resolve();
    await letGo.promise;
    return append(events);
  });
  await prepared.promise;
  const commit = async () => {
    letGo.resolve();
    return (await stored)[0];
  };
  return { admin, db, queue, webhook, commit };
}

test('a delivery that commits after newer ones have been claimed is claimed too, and they are not again', async () => {
  const { admin, queue, commit } = await startSlowPublisher();
  const node = new SimulatedNode(queue);
  const claimed = async () => (await node.turn()).claims.map(({ event }) => event.id);
  const { id: newer } = await admin.post('/api/events', { event: 'order.paid', data: {} });
  expect(await claimed()).toEqual([newer]);
  const older = await commit();
  expect(older < newer).toBe(true);
  expect(await claimed()).toEqual([older]);
  expect(await claimed()).toEqual([]);
});

test('a webhook that is swept away meanwhile gets no delivery, and the event is stored', async () => {
  const { admin, db, queue, webhook, commit } = await startSlowPublisher();
  await admin.delete(`/api/webhooks/${webhook.id}`);
  await pruneLanes(queue);
  const id = await commit();
  expect(await db.em.find(StoredEvent, {})).toMatchObject([{ id, fanOut: 0 }]);
  expect(await db.em.count(PendingDelivery)).toBe(0);
});
