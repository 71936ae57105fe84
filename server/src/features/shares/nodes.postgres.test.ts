import { expect, test } from 'vitest';
import { DAY, isoTime } from '../../platform/clock.ts';
import { startServer } from '../../testing/app.ts';
import { addShare, startSharing } from './testing/sharing.ts';

test('two nodes count exactly, and both drop a deleted share at once', async () => {
  const one = await startSharing('share_visited');
  const nodes = [one, await startServer({ storage: one.storage })];
  const { id, path } = await addShare(one.admin);
  await Promise.all(Array.from({ length: 80 }, (_, n) => nodes[n % 2].nobody.get(path)));
  expect(new Set((await one.received(80)).map(({ visitCount }) => visitCount)).size).toBe(80);
  expect((await one.admin.get(`/api/shares/${id}`)).share).toMatchObject({
    visitCount: 80,
    uniqueVisitCount: 1,
  });

  await one.admin.delete(`/api/shares/${id}`);
  for (const { nobody } of nodes) expect((await nobody.send('GET', path)).status).toBe(404);
});

test('two nodes warn of an expiry once', async () => {
  const one = await startSharing('share_expiring_soon');
  const nodes = [one, await startServer({ storage: one.storage })];
  for (let n = 0; n < 5; n++) await addShare(one.admin, { expiresAt: isoTime(Date.now() + 2 * DAY) });
  await Promise.all(nodes.map((node) => node.advance(1.5 * DAY)));
  expect(await one.stored()).toBe(5);
});
