import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { startPostgres } from './postgres.ts';

async function knock(url) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  await once(socket, 'connect');
  socket.destroy();
  return 'open';
}

test('a server is down during a restart, back after it, and gone once stopped', async () => {
  const postgres = await startPostgres();
  await postgres.restart(() => expect(knock(postgres.url)).rejects.toThrow('ECONNREFUSED'));
  expect(await knock(postgres.url)).toBe('open');
  await postgres.stop();
  await expect(knock(postgres.url)).rejects.toThrow('ECONNREFUSED');
});
