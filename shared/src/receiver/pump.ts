import type { Trouble } from './activity.ts';

/** Finds what no wake-up announces: retries that fall due, and other processes' writes. */
const POLL_MS = 500;

export interface Pump {
  wake: () => void;
  /** Takes no more, and waits for what is running. */
  stop: () => Promise<void>;
}

interface PumpOptions<Task> {
  slots: number;
  take: (freeSlots: number) => Promise<Task[]>;
  run: (task: Task) => Promise<void>;
  trouble: Trouble;
  pollMs?: number;
}

/** Keeps up to `slots` tasks from the database running. */
export function startPump<Task>({ slots, take, run, trouble, pollMs = POLL_MS }: PumpOptions<Task>): Pump {
  const running = new Set<Promise<void>>();
  let filling: Promise<void> | undefined;
  let isWanted = false;
  let isStopped = false;

  function start(task: Task) {
    const done = run(task)
      .catch(trouble.report)
      .finally(() => {
        running.delete(done);
        wake();
      });
    running.add(done);
  }

  async function fill() {
    isWanted = false;
    (await take(slots - running.size)).forEach(start);
    trouble.clear();
  }

  function wake() {
    isWanted = true;
    if (filling || isStopped || running.size >= slots) return;
    filling = fill()
      .catch(trouble.report)
      .finally(() => {
        filling = undefined;
        if (isWanted) wake();
      });
  }

  const poll = setInterval(wake, pollMs);
  wake();
  return {
    wake,
    async stop() {
      isStopped = true;
      clearInterval(poll);
      await filling;
      await Promise.all(running);
    },
  };
}
