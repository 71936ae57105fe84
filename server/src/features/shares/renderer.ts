import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { SECOND } from '../../platform/clock.ts';
import { workerUrl } from '../../platform/paths.ts';
import { perServer } from '../../rpc/context.ts';
import { ApiError, invalidField } from '../../rpc/errors.ts';
import type { RenderJob, RenderedFile } from '../../workers/render.worker.ts';

const TIME_LIMIT = 30 * SECOND;
const MEMORY_LIMIT_MB = 1024;
const IDLE_LIMIT = 10 * SECOND;
const SMALL_FILE = 256 * 1024;

const tooIntricate = () =>
  invalidField(
    'content',
    'takes too much time or memory to lay out. Split it, or name it .txt to share it as plain text.',
    'UNPROCESSABLE_CONTENT',
  );

/** Renders one file at a time on a thread that exists only while it is needed, and is ended if a file overtaxes it. */
class RenderThread {
  readonly #turns = pLimit(1);
  readonly #maxWaiting: number;
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(maxWaiting: number) {
    this.#maxWaiting = maxWaiting;
  }

  render(job: RenderJob): Promise<RenderedFile> {
    if (this.#turns.pendingCount < this.#maxWaiting) return this.#turns(() => this.#run(job));
    throw new ApiError('SERVICE_UNAVAILABLE', 'Too many uploads are waiting. Try again shortly.', {
      retryAfterSeconds: 5,
    });
  }

  async stop(): Promise<void> {
    clearTimeout(this.#idle);
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  async #run(job: RenderJob): Promise<RenderedFile> {
    clearTimeout(this.#idle);
    const resourceLimits = { maxOldGenerationSizeMb: MEMORY_LIMIT_MB };
    const worker = (this.#worker ??= new Worker(workerUrl('render'), { resourceLimits }));
    worker.postMessage(job);
    try {
      const signal = AbortSignal.timeout(TIME_LIMIT);
      const [rendered] = (await once(worker, 'message', { signal })) as [RenderedFile];
      this.#idle = setTimeout(() => void this.stop(), IDLE_LIMIT).unref();
      return rendered;
    } catch (error) {
      // It may yet run out of memory while it is being ended.
      worker.on('error', () => {});
      await this.stop();
      const { code, name } = error as NodeJS.ErrnoException;
      const overtaxed = code === 'ABORT_ERR' || code === 'ERR_WORKER_OUT_OF_MEMORY' || name === 'RangeError';
      throw overtaxed ? tooIntricate() : error;
    }
  }
}

/** Everyday files have a thread of their own, so they never wait behind a huge one. */
export const renderer = perServer((services) => {
  const small = new RenderThread(256);
  const large = new RenderThread(12);
  services.onClose(() => Promise.all([small.stop(), large.stop()]));
  return (job: RenderJob) => (job.source.length <= SMALL_FILE ? small : large).render(job);
});
