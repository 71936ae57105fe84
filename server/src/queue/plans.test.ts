// Records the statements that real work runs beside a huge backlog, and has the database explain each of them.
import { escapeLiteral } from 'pg';
import { expect, test, vi } from 'vitest';
import { PostgresSql, toPostgres } from '../db/postgres-sql.ts';
import { SqliteSql, toSqlite } from '../db/sqlite-sql.ts';
import { startTestApp } from '../testing/app.ts';
import { addPublisher, addWebhook } from '../testing/webhook.ts';

const BACKLOG = 100_000;

function recordStatements() {
  const spies = [
    vi.spyOn(SqliteSql.prototype, 'each'),
    vi.spyOn(PostgresSql.prototype, 'each'),
    vi.spyOn(PostgresSql.prototype, 'run'),
  ];
  return () => {
    const calls = spies.flatMap((spy) => spy.mock.calls);
    vi.restoreAllMocks();
    return calls
      .map(([statement, values]) => ({
        statement,
        values,
        first: Array.isArray(values) ? values[0] : values,
      }))
      .filter(
        ({ statement, first }) =>
          first && /\b(?:from|update|join) (?:pending_delivery|delivery|event)\b/.test(statement.sql),
      );
  };
}

async function faultsOnSqlite(db, { statement, first }) {
  const { text, names } = toSqlite(statement);
  const native = await db.orm.em.getConnection().getNativeClient();
  const bound = names.map((name) => (Array.isArray(first[name]) ? JSON.stringify(first[name]) : first[name]));
  const plan = native
    .prepare(`explain query plan ${text}`)
    .all(bound)
    .map(({ detail }) => detail);
  const bounded =
    /\(rowid=\?\)|delivery_unresolved|workspace_no=\? AND \w+|\(webhook_no=\? AND \w+|INTEGER PRIMARY KEY \(rowid>\?\)/;
  // A range of numbers with no other condition reads only what it gives.
  const byNumber = /any\(:nos\)|:eventNo|where no >= :from and no < :to order by no limit/.test(
    statement.sql,
  );
  return plan.filter(
    (line) =>
      (/^(?:SCAN|SEARCH) (?:pending_delivery|delivery|event)\b/.test(line) &&
        !bounded.test(line) &&
        !line.includes('rowid<?')) ||
      (line.includes('TEMP B-TREE') && !byNumber) ||
      (line.includes('rowid<?') && !byNumber),
  );
}

async function faultsOnPostgres(db, { statement, values }) {
  const text = toPostgres(statement, Array.isArray(values) ? 'many' : 'one');
  const names = Object.keys(statement.parameters);
  const literal = (value) =>
    Array.isArray(value)
      ? `array[${value.map(literal).join()}]`
      : value === null
        ? 'null'
        : escapeLiteral(String(value));
  const given = names.map((name) =>
    literal(Array.isArray(values) ? values.map((set) => set[name]) : values[name]),
  );
  const types = names.map((name) => (statement.parameters[name].startsWith('text') ? 'text' : 'bigint'));
  const list = given.map((value, index) =>
    value.startsWith('array') ? `${value}::${types[index]}[]` : value,
  );
  // Through a prepared statement, as only that has the generic plan which the server uses.
  const client = await (await db.orm.em.getConnection().getNativeClient()).connect();
  const run = (sql) => client.query({ text: sql, planning: statement.traits.planning });
  await run(`begin; prepare explained as ${text}`);
  const { rows } = await run(`explain (analyze, format json) execute explained(${list.join()})`);
  await run('rollback; deallocate explained');
  client.release();
  const nodes = (node) => [node, ...(node.Plans ?? []).flatMap(nodes)];
  return nodes(rows[0]['QUERY PLAN'][0].Plan)
    .filter((node) => node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0) > 2000)
    .map((node) => `${node['Node Type']} on ${node['Index Name'] ?? node['Relation Name']}`);
}

test.each([
  ['one endpoint', { rateLimit: 0.001 }],
  ['one key', { ordered: true }],
])(
  'claim, prune and list stay on an index with 100,000 deliveries stuck behind %s',
  async (_name, settings) => {
    const app = await startTestApp();
    const { admin, services } = app;
    const { publishMany, publish } = await addPublisher(admin);
    const stuck = await addWebhook(admin, { retry: [3600], historyLimit: 1, ...settings }, ({ json }) =>
      json.data.ok ? 200 : 500,
    );
    const [firstId] = await publishMany(BACKLOG, () => 'stuck');
    await stuck.reaches({ pending: BACKLOG, failureStreak: 1 });

    const stop = recordStatements();
    await admin.patch(stuck.path, { rateLimit: 1000, concurrency: 1 });
    await app.advance(4_000_000);
    const healthy = await addWebhook(admin, { historyLimit: 1, ordered: true });
    for (const key of ['a', 'a', 'b']) await publish({ ok: true }, { key });
    await healthy.reaches({ pending: 0 });
    await admin.patch(stuck.path, { active: false });
    await stuck.reaches({ inFlight: 0 });
    await publish();
    await app.advance(3000);
    for (const query of [
      '',
      'status=SUCCESS',
      'status=PENDING',
      'event=order.paid',
      `eventId=${firstId}`,
      'processing=overdue',
    ]) {
      await admin.get(`/api/deliveries?${query}`);
    }
    await admin.post(`${stuck.path}/recover`);
    const calls = stop();
    await Promise.all([app.dispatcher.stop(), app.maintenance.stop()]);

    const distinct = [...Map.groupBy(calls, ({ statement }) => statement).values()].flatMap((same) =>
      same.slice(-8),
    );
    for (const part of [
      'due_at between 0 and 0',
      'due_at > 0',
      'order_key >= :orderKey',
      'delete from delivery',
      'no desc limit',
    ]) {
      expect(
        distinct.some(({ statement }) => statement.sql.includes(part)),
        part,
      ).toBe(true);
    }
    const faultsOf = services.db.kind === 'sqlite' ? faultsOnSqlite : faultsOnPostgres;
    for (const call of distinct) expect(await faultsOf(services.db, call), call.statement.sql).toEqual([]);
    // PostgreSQL gathers statistics by itself, and they must not lead it astray.
    if (services.db.kind === 'sqlite') return;
    await services.db.em.execute('analyze');
    for (const call of distinct) expect(await faultsOf(services.db, call), call.statement.sql).toEqual([]);
  },
);
