import type { Job } from '../backup/job.ts';
import { isOutage } from '../db/errors.ts';
import { StartupError } from '../platform/startup-error.ts';

export const say = (line: string): void => void process.stderr.write(`${line}\n`);

/** A terminal gets one line that counts up; a log gets a line for every tenth. */
function progressLine(verb: string): NonNullable<Job['onProgress']> {
  const { isTTY } = process.stderr;
  const step = isTTY ? 1 : 10;
  let shown = 0;
  return (done, total) => {
    const percent = Math.floor((100 * done) / total / step) * step;
    if (percent === shown) return;
    shown = percent;
    const line = `${verb}: ${percent}% of ${total.toLocaleString('en')} rows`;
    process.stderr.write(isTTY && percent < 100 ? `${line}\r` : `${line}\n`);
  };
}

/** Runs a backup or restore with progress, a clean stop on Ctrl-C, and plain words for what the system refuses. */
export async function runJob(verb: string, file: string, work: (job: Job) => Promise<void>): Promise<void> {
  const { readConfig } = await import('../platform/config.ts');
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  const job = { config: readConfig(process.env), file, signal: stop.signal, onProgress: progressLine(verb) };
  await work(job).catch((error: NodeJS.ErrnoException) => {
    if (stop.signal.aborted) throw new StartupError(`${verb} was interrupted, and left nothing behind.`);
    if (!error.code && !isOutage(error)) throw error;
    throw new StartupError(`${verb} failed: ${error.message || error.code}`);
  });
}
