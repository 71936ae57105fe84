import { Queue, Worker } from 'bullmq';
import { type Job, MAX_ATTEMPTS, QUEUE, type StartQueue } from './queue.ts';

export const start: StartQueue = async (storeUrl, send) => {
  const { hostname: host, port } = new URL(storeUrl);
  const connection = { host, port: Number(port) };
  const queue = new Queue<Job>(QUEUE, { connection, defaultJobOptions: { attempts: MAX_ATTEMPTS } });

  // The return value is stored with the completed job, as the record of its attempt.
  const worker = new Worker<Job>(
    QUEUE,
    async ({ data }) => {
      const answer = await send(data);
      if (answer.error) throw new Error(answer.error.message);
      return answer;
    },
    { connection, concurrency: 256 },
  );
  await Promise.all([queue.waitUntilReady(), worker.waitUntilReady()]);

  return (jobs) =>
    jobs.length === 1
      ? queue.add(QUEUE, jobs[0]!)
      : queue.addBulk(jobs.map((data) => ({ name: QUEUE, data })));
};
