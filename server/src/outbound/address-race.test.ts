import { Socket } from 'node:net';
import { expect, test, vi } from 'vitest';
import { raceAddresses } from './address-race.ts';
import { holdTimers } from './testing/loopback.ts';

/** The sockets never connect anywhere: each test says when one is ready. */
function race(addresses) {
  holdTimers();
  const opened = new Map();
  const abort = new AbortController();
  const onFailure = vi.fn();
  const open = (address) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    opened.set(address, { socket: new Socket(), ready: promise, resolve, reject });
    return opened.get(address);
  };
  return {
    opened,
    abort,
    onFailure,
    winner: raceAddresses({ addresses, open, onFailure, signal: abort.signal }),
  };
}

test('slow IPv4 still wins after IPv6 has proved unreachable', async () => {
  const { opened, winner, onFailure } = race(['127.0.0.1', '::1']);
  await vi.advanceTimersByTimeAsync(250);
  opened.get('::1').reject(new Error('unreachable'));
  await vi.advanceTimersByTimeAsync(2000);
  opened.get('127.0.0.1').resolve();
  expect(await winner).toBe(opened.get('127.0.0.1').socket);
  expect((await winner).destroyed).toBe(false);
  expect(onFailure).toHaveBeenCalledExactlyOnceWith('::1', new Error('unreachable'));
});

test('the other family is tried next, and the losers are closed', async () => {
  const { opened, winner } = race(['127.0.0.1', '127.0.0.2', '::1']);
  await vi.advanceTimersByTimeAsync(250);
  opened.get('::1').resolve();
  await winner;
  await vi.advanceTimersByTimeAsync(1000);
  expect([...opened.keys()]).toEqual(['127.0.0.1', '::1']);
  expect(opened.get('127.0.0.1').socket.destroyed).toBe(true);
});

test('giving up closes what is open and tries nothing more', async () => {
  const { opened, winner, abort } = race(['127.0.0.1', '::1']);
  abort.abort();
  opened.get('127.0.0.1').reject(new Error('closed'));
  await vi.advanceTimersByTimeAsync(1000);
  expect(await winner).toBeNull();
  expect([...opened.values()].map(({ socket }) => socket.destroyed)).toEqual([true]);
});
