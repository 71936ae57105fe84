// The servers behind the systems. Each run gets new ones, and each syncs every commit to disk.
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { freePort } from '../../../scripts/free-port.ts';
import { startPostgres } from '../../../scripts/postgres.ts';
import {
  cacheDirectory,
  findProgram,
  installFromCondaForge,
  installFromDebian,
} from '../../../scripts/programs.js';
import { startServer } from '../harness/server-process.ts';
import type { Surroundings } from './system.ts';

export async function postgresUrl({ cleanup }: Surroundings): Promise<string> {
  const postgres = await startPostgres({
    fsync: true,
    settings: { shared_buffers: '512MB', max_wal_size: '4GB' },
  });
  cleanup.defer(() => postgres.stop());
  return postgres.url;
}

export async function redisUrl({ cleanup, directory }: Surroundings): Promise<string> {
  const port = await freePort();
  const settings = {
    bind: '127.0.0.1',
    port,
    dir: directory,
    appendonly: 'yes',
    appendfsync: 'always',
    save: '',
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const probe = async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    return socket.end();
  };
  cleanup.use(
    await startServer({ command: [redisServer(), ...args], log: join(directory, 'redis.log'), probe }),
  );
  return `redis://127.0.0.1:${port}`;
}

function redisServer(): string {
  const prefix = join(cacheDirectory, 'redis');
  const find = () => findProgram('redis-server', [join(prefix, 'bin')]);
  if (!find() && !installFromCondaForge('redis-server', prefix)) installFromDebian('redis-server');
  const program = find();
  if (!program) throw new Error('Install Redis and put `redis-server` on PATH.');
  return program;
}
