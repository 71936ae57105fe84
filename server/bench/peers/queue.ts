import type { Answer } from '../../src/outbound/client.ts';

/** One delivery. The body travels in the job, which spares a read on each attempt. */
export interface Job {
  webhookId: string;
  deliveryId: string;
  eventId: string;
  event: string;
  body: string;
}

/** Signs and posts a job. Its answer is the record of the attempt. */
export type Send = (job: Job) => Promise<Answer>;

/** Resolves once the jobs are on disk. */
export type Enqueue = (jobs: Job[]) => Promise<unknown>;

export type StartQueue = (storeUrl: string, send: Send) => Promise<Enqueue>;

export const QUEUE = 'deliveries';
export const MAX_ATTEMPTS = 8;
