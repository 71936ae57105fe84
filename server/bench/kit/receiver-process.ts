// One of the compared receivers. Each verifies the signature, and answers after a commit that is synced to disk.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createReceiver, nodeHandler, sql } from '@pagedrop/shared/receiver';
import Database from 'better-sqlite3';
import express from 'express';
import pg from 'pg';
import { Webhook } from 'standardwebhooks';

const { DESIGN, SECRET = '', DATABASE = '' } = process.env;
const CREATE = 'create table webhook_inbox (event_id text primary key, payload text not null)';
const COUNT = 'select cast(count(*) as integer) as count from webhook_inbox';

type Count = { count: number } | undefined;

async function plainTable() {
  if (DATABASE.startsWith('postgres')) {
    const pool = new pg.Pool({ connectionString: DATABASE });
    await pool.query(CREATE);
    return {
      insert: (row: string[]) =>
        pool.query('insert into webhook_inbox values ($1, $2) on conflict do nothing', row),
      count: async () => (await pool.query(COUNT)).rows[0] as Count,
    };
  }
  const database = new Database(DATABASE).exec(
    `pragma journal_mode = wal; pragma synchronous = full; ${CREATE}`,
  );
  const insert = database.prepare('insert into webhook_inbox values (?, ?) on conflict do nothing');
  return {
    insert: async (row: string[]) => insert.run(row),
    count: async () => database.prepare(COUNT).get() as Count,
  };
}

async function plain() {
  const { insert, count } = await plainTable();
  const webhook = new Webhook(SECRET);
  const listener = express().post('/', express.text({ type: '*/*' }), async (request, response) => {
    const [body, headers] = [request.body as string, request.headers as Record<string, string>];
    webhook.verify(body, headers);
    await insert([headers['webhook-id'] ?? '', body]);
    response.status(202).end();
  });
  return { listener, count };
}

async function kit() {
  const handlers = DESIGN === 'handling' ? { '*': () => {} } : undefined;
  const receiver = await createReceiver({ secrets: SECRET, database: DATABASE, handlers });
  return {
    listener: DESIGN === 'express' ? express().post('/', nodeHandler(receiver)) : nodeHandler(receiver),
    count: async () => (await sql.raw<Count>(COUNT).execute(receiver.db)).rows[0],
  };
}

const { listener, count } = await (DESIGN === 'plain' ? plain() : kit());
const server = createServer(listener).listen(0, '127.0.0.1', () => {
  process.send?.((server.address() as AddressInfo).port);
});
process.on('message', () => void count().then((row) => process.send?.(row?.count ?? 0)));
process.on('disconnect', () => process.exit());
