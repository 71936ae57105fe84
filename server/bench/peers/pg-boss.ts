import { PgBoss } from 'pg-boss';
import { type Job, MAX_ATTEMPTS, QUEUE, type StartQueue } from './queue.ts';

export const start: StartQueue = async (connectionString, send) => {
  const boss = new PgBoss({ connectionString, useListenNotify: true });
  await boss.start();
  await boss.createQueue(QUEUE, { notify: true, retryLimit: MAX_ATTEMPTS - 1 });

  // Each job's output is stored with it, as the record of its attempt.
  await boss.work(
    QUEUE,
    { batchSize: 500, localConcurrency: 3, burstWhenBatchFull: true, perJobResults: true },
    (jobs) =>
      Promise.all(
        jobs.map(async ({ id, data }) => {
          const output = await send(data as Job);
          return { id, status: output.error ? ('failed' as const) : ('completed' as const), output };
        }),
      ),
  );

  // Publishers have connections of their own, so that the workers never wait behind them.
  const publisher = new PgBoss({ connectionString, max: 16, supervise: false, schedule: false });
  await publisher.start();

  return (jobs) =>
    publisher.insert(
      QUEUE,
      jobs.map((data) => ({ data })),
    );
};
