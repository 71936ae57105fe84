import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { expect, inject, onTestFinished } from 'vitest';
import { createReceiver, generateSecret, handleFetch, signedRequest, sql } from '../index.ts';

export const secret = generateSecret();
export const engines = ['sqlite', 'postgres'];

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pagedrop-kit-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function newDatabase(engine) {
  if (engine === 'sqlite') return join(temporaryFolder(), 'app.db');
  const url = new URL(inject('postgresUrl'));
  const client = await new pg.Client(url.href).connect();
  const name = `kit_${randomUUID().replaceAll('-', '')}`;
  await client.query(`create database ${name}`).finally(() => client.end());
  url.pathname = name;
  return url.href;
}

export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A receiver whose retries are immediate, with a table `effects` for handlers to write to. */
export async function startReceiver(database, options = {}) {
  const activity = [];
  const receiver = await createReceiver({
    database,
    secrets: secret,
    retry: { firstDelaySeconds: 0, maxAttempts: 3 },
    onActivity: (entry) => activity.push(entry),
    ...options,
  });
  onTestFinished(() => receiver.close());
  await sql`create table if not exists effects (value text)`.execute(receiver.db);

  return {
    ...receiver,
    activity,
    send: async (id, { event = 'thing', data = {}, body = { event, data }, headers = {} } = {}) => {
      const init = signedRequest({
        secret,
        id,
        body,
        timestamp: new Date(options.now?.() ?? Date.now()),
      });
      const request = new Request('http://localhost/', { ...init, headers: { ...init.headers, ...headers } });
      return (await handleFetch(receiver, request)).status;
    },
    effects: async () => {
      const { rows } = await sql`select value from effects order by value`.execute(receiver.db);
      return rows.map((row) => row.value);
    },
    reaches: (id, status) => expect.poll(async () => (await receiver.inbox.get(id))?.status).toBe(status),
  };
}

export const record = (tx, value) => sql`insert into effects values (${String(value)})`.execute(tx);

export const recordId = ({ id }, { transaction }) => transaction((tx) => record(tx, id));

/** Holds whoever waits at it until it is opened. */
export function gate() {
  const [arrival, opening] = [Promise.withResolvers(), Promise.withResolvers()];
  return {
    reached: arrival.promise,
    open: opening.resolve,
    wait: () => {
      arrival.resolve();
      return opening.promise;
    },
  };
}
