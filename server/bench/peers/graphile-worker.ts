import { Logger, makeWorkerUtils, run } from 'graphile-worker';
import { Pool } from 'pg';
import { type Job, MAX_ATTEMPTS, QUEUE, type StartQueue } from './queue.ts';

const BATCH_DELAY_MS = 50;

export const start: StartQueue = async (connectionString, send) => {
  const pgPool = new Pool({ connectionString });
  const logger = new Logger(() => () => {});
  const record = await attemptLog(pgPool);

  await run({
    pgPool,
    logger,
    noHandleSignals: true,
    preset: {
      worker: {
        concurrentJobs: 256,
        localQueue: { size: 2000 },
        completeJobBatchDelay: BATCH_DELAY_MS,
        failJobBatchDelay: BATCH_DELAY_MS,
      },
    },
    taskList: {
      async [QUEUE](payload) {
        const job = payload as Job;
        const answer = await send(job);
        record({ id: job.deliveryId, answer });
        if (answer.error) throw new Error(answer.error.message);
      },
    },
  });

  // Publishers have connections of their own, so that the workers never wait behind them.
  const utils = await makeWorkerUtils({ connectionString, maxPoolSize: 16, logger });
  return (jobs) =>
    utils.addJobs(jobs.map((payload) => ({ identifier: QUEUE, payload, maxAttempts: MAX_ATTEMPTS })));
};

/** A finished job is deleted, so attempts get a table, written in batches as the completions are. */
async function attemptLog(pool: Pool): Promise<(attempt: { id: string; answer: object }) => void> {
  await pool.query(
    'create table attempts (id uuid primary key, answer json, ended_at timestamptz default now())',
  );
  const unwritten: object[] = [];
  const write = () =>
    pool.query('insert into attempts select * from json_to_recordset($1) as t (id uuid, answer json)', [
      JSON.stringify(unwritten.splice(0)),
    ]);
  return (attempt) => {
    if (unwritten.push(attempt) === 1) setTimeout(() => void write(), BATCH_DELAY_MS);
  };
}
