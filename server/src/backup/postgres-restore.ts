import type { MikroORM } from '@mikro-orm/postgresql';
import { CompiledQuery } from 'kysely';
import { LAST_NUMBER, type Connection } from '../db/database.ts';
import { openOrm } from '../db/postgres-setup.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Contents } from './format.ts';
import type { Finish } from './job.ts';
import { columnsOf } from './postgres-catalogue.ts';
import { quote, tableNames } from './schema.ts';

const CONTINUE_NUMBERS = `select setval('row_numbers', (${LAST_NUMBER}))`;

/** Builds the schema that the backup was made with, and puts its rows in. */
export async function fill(
  migrator: MikroORM['migrator'],
  transaction: Connection,
  { migrations, batches }: Contents,
): Promise<void> {
  const query = (sql: string, parameters?: unknown[]) =>
    transaction.executeQuery(CompiledQuery.raw(sql, parameters));
  for (const name of tableNames) {
    if ((await columnsOf(query, name)).length === 0) continue;
    throw new StartupError(
      `The database in DATABASE_URL has the table "${name}", and a restore needs an empty one. ` +
        'Create a new database, and restore into it before any server starts on it.',
    );
  }

  await migrator.up({ migrations, transaction });
  for await (const { table, rows } of batches) {
    const types = new Map((await columnsOf(query, table.name)).map(({ name, type }) => [name, type]));
    const arrays = table.columns.map((name, index) => `$${index + 1}::${types.get(name)}[]`);
    await query(
      `insert into ${quote(table.name)} (${table.columns.map(quote).join()}) select * from unnest(${arrays.join()})`,
      table.columns.map((_name, index) => rows.map((row) => row[index])),
    );
  }
}

/** The schema and the rows go in as one transaction. A node that starts meanwhile waits, and then finds them. */
export async function restoreToPostgres(url: string, contents: Contents, finish: Finish): Promise<void> {
  const orm = await openOrm(url, {}, ({ em, migrator }) =>
    em.getConnection().transactional(async (transaction) => {
      await fill(migrator, transaction, contents);
      await migrator.up({ transaction });
      const query = async (sql: string) => (await transaction.executeQuery(CompiledQuery.raw(sql))).rows;
      await finish(query);
      await query(CONTINUE_NUMBERS);
      await query(`analyze ${tableNames.map(quote).join()}`);
    }),
  );
  await orm.close(true);
}
