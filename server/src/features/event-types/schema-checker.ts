import { Worker } from 'node:worker_threads';
import { workerUrl } from '../../platform/paths.ts';
import { perServer } from '../../rpc/context.ts';
import type { Job, JobResult, Problem, Subject } from '../../workers/schema.worker.ts';

/** Runs users' JSON Schemas on a thread of their own, where a slow one costs the server nothing but that thread's time. */
class SchemaChecker {
  readonly #waiting = new Map<number, PromiseWithResolvers<Problem[]>>();
  #worker: Worker | undefined;
  #jobs = 0;

  /** Gives what is wrong with the first subject that has anything wrong. */
  check(userId: string, subjects: Subject[]): Promise<Problem[]> {
    const job: Job = { id: ++this.#jobs, userId, subjects };
    const answer = Promise.withResolvers<Problem[]>();
    this.#waiting.set(job.id, answer);
    (this.#worker ??= this.#start()).postMessage(job);
    return answer.promise;
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
  }

  #start(): Worker {
    const worker = new Worker(workerUrl('schema'), { resourceLimits: { maxOldGenerationSizeMb: 512 } });
    worker.on('message', ({ id, problems }: JobResult) => {
      this.#waiting.get(id)?.resolve(problems);
      this.#waiting.delete(id);
    });
    worker.on('error', (error) => {
      this.#worker = undefined;
      for (const { reject } of this.#waiting.values()) reject(error);
      this.#waiting.clear();
    });
    return worker;
  }
}

export const schemaChecker = perServer((services) => {
  const checker = new SchemaChecker();
  services.onClose(() => checker.close());
  return checker;
});
