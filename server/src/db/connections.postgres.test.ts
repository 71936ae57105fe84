import { expect, test } from 'vitest';
import { startServer } from '../testing/app.ts';
import { statement } from './statement.ts';

const selectSettings = statement(
  {},
  `select current_setting('idle_in_transaction_session_timeout') as idle, current_setting('enable_seqscan') as scans`,
);

test('every connection has the session settings, whoever opened it', async () => {
  const { db } = (await startServer()).services;
  const count = 8;
  const allOpen = Promise.withResolvers();
  const found = [];
  const transactions = Array.from({ length: count }, () =>
    db.write(async ({ sql }) => {
      if (found.push(...(await sql.run(selectSettings, {}))) === count) allOpen.resolve();
      await allOpen.promise;
    }),
  );
  await Promise.all(transactions);
  expect(found).toEqual(Array.from({ length: count }, () => ({ idle: '5s', scans: 'off' })));
});
