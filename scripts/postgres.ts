import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { freePort } from './free-port.ts';
import { createCluster, postgresPrograms, unprivileged } from './postgres-cluster.ts';

export interface PostgresOptions {
  /** Sync commits to disk, as in production. Off by default, which makes tests quicker. */
  fsync?: boolean;
  /** Further server settings, such as `{ shared_buffers: "1GB" }`. */
  settings?: Record<string, string | number>;
}

export interface Postgres {
  /** The `postgres` database, as the superuser. */
  url: string;
  /** Drops every connection, awaits `whileDown`, and serves the same data on the same port. */
  restart(whileDown?: () => Promise<unknown>): Promise<void>;
  /** Stops the server and deletes its data. */
  stop(): Promise<void>;
}

/** Starts a throwaway PostgreSQL on loopback. It ends with this process at the latest. */
export async function startPostgres(options: PostgresOptions = {}): Promise<Postgres> {
  const programs = postgresPrograms();
  const directory = createCluster(programs);
  const settings = {
    listen_addresses: '127.0.0.1',
    port: await freePort(),
    unix_socket_directories: '',
    max_connections: 300,
    fsync: options.fsync ? 'on' : 'off',
    full_page_writes: options.fsync ? 'on' : 'off',
    ...options.settings,
  };
  const args = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const launch = () => spawn(join(programs, 'postgres'), ['-D', directory, ...args], unprivileged);

  let server = launch();
  const discard = () => {
    server.kill('SIGQUIT');
    rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', discard);
  await untilReady(server);

  return {
    url: `postgres://postgres@127.0.0.1:${settings.port}/postgres`,
    async restart(whileDown) {
      await shutDown(server, 'SIGINT');
      try {
        await whileDown?.();
      } finally {
        server = launch();
        await untilReady(server);
      }
    },
    async stop() {
      await shutDown(server, 'SIGQUIT');
      process.off('exit', discard);
      discard();
    },
  };
}

function untilReady(server: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    let lastLines: string[] = [];
    createInterface(server.stderr!).on('line', (line) => {
      lastLines = [...lastLines.slice(-9), line];
      if (line.includes('ready to accept connections')) resolve();
    });
    server.once('error', reject);
    server.once('close', () => reject(new Error(`PostgreSQL stopped:\n${lastLines.join('\n')}`)));
  });
}

/** SIGINT is PostgreSQL's fast shutdown, SIGQUIT its immediate one. */
async function shutDown(server: ChildProcess, signal: 'SIGINT' | 'SIGQUIT'): Promise<void> {
  if (server.kill(signal)) await once(server, 'exit');
}
