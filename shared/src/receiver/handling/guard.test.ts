import { describe, expect, test } from 'vitest';
import { sql } from '../index.ts';
import { engines, newDatabase, record, startReceiver } from '../testing/support.ts';

const transitions = { open: ['updated', 'closed'], updated: ['updated', 'closed'], closed: [] };

describe.for(engines)('on %s', (engine) => {
  async function start(guardOf, effect = (tx, id) => record(tx, id)) {
    const thing = ({ id, payload }, { transaction }) =>
      transaction((tx) => effect(tx, id), guardOf(payload.data));
    const receiver = await startReceiver(await newDatabase(engine), { handlers: { thing } });
    async function inTurn(events) {
      for (const [id, data] of Object.entries(events)) {
        await receiver.send(id, { data });
        await receiver.reaches(id, 'done');
      }
    }
    return { ...receiver, inTurn };
  }

  test('visit 41 after visit 42 is held back with the reason; equal versions and other keys are not', async () => {
    const receiver = await start((data) => data);
    await receiver.inTurn({
      a: { key: 'share', version: 42 },
      b: { key: 'share', version: 41 },
      c: { key: 'share', version: 42 },
      d: { key: 'other', version: 1 },
    });
    expect(await receiver.effects()).toEqual(['a', 'c', 'd']);
    expect(await receiver.inbox.list('held')).toMatchObject([
      { id: 'b', heldReason: 'Held back for share: version 41 is older than 42.' },
    ]);
  });

  test('times are compared as instants', async () => {
    const receiver = await start(({ at }) => ({ key: 'k', version: new Date(at) }));
    await receiver.inTurn({ a: { at: '2027-01-01T10:00:00Z' }, b: { at: '2027-01-01T10:30:00+01:00' } });
    expect((await receiver.inbox.get('b')).heldReason).toMatch('2027-01-01T09:30:00.000Z is older');
  });

  test('a late "updated" does not reopen what is closed', async () => {
    const receiver = await start(({ state }) => ({ key: 'ticket', state, transitions }));
    await receiver.inTurn({ a: { state: 'open' }, b: { state: 'closed' }, c: { state: 'updated' } });
    expect(await receiver.effects()).toEqual(['a', 'b']);
    expect((await receiver.inbox.get('c')).heldReason).toMatch('"updated" may not follow "closed"');
  });

  test('of many versions handled at once, the highest stands', async () => {
    const overwrite = (tx, id) => sql`update effects set value = ${id}`.execute(tx);
    const receiver = await start(({ version }) => ({ key: 'k', version }), overwrite);
    await record(receiver.db, 'none');
    const versions = Array.from({ length: 50 }, (_, index) => (index * 37) % 50);
    await Promise.all(versions.map((version) => receiver.send(`v${version}`, { data: { version } })));
    await expect.poll(() => receiver.activity.filter(({ kind }) => kind === 'done')).toHaveLength(50);
    expect(await receiver.effects()).toEqual(['v49']);
  });

  test('an event that fails does not move its key on', async () => {
    const effect = (tx, id) => (id === 'a' ? Promise.reject(new Error('no')) : record(tx, id));
    const receiver = await start(({ version }) => ({ key: 'k', version }), effect);
    await receiver.send('a', { data: { version: 2 } });
    await receiver.reaches('a', 'dead');
    await receiver.inTurn({ b: { version: 1 } });
    expect(await receiver.effects()).toEqual(['b']);
  });

  test('a guard built from a missing or mistyped field fails the event', async () => {
    const guards = [
      { key: 'k' },
      { key: undefined, version: 1 },
      { key: 'k', version: '9' },
      { key: 'k', version: new Date('never') },
      { key: 'k', version: undefined, state: 'open', transitions },
      { key: 'k', state: 'toString', transitions },
    ];
    const receiver = await start(({ index }) => guards[index]);
    for (const index of guards.keys()) await receiver.send(`e${index}`, { data: { index } });
    await expect.poll(() => receiver.inbox.list('dead')).toHaveLength(guards.length);
    for (const { lastError } of await receiver.inbox.list('dead')) expect(lastError).toMatch(/^A guard/);
  });
});
