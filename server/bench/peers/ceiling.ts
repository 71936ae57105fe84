// No storage at all: what the front door, signing and HTTP cost by themselves.
import type { StartQueue } from './queue.ts';

export const start: StartQueue = (_storeUrl, send) =>
  Promise.resolve((jobs) => Promise.resolve(jobs.forEach((job) => void send(job))));
