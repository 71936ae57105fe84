import type { Logger } from './logger.ts';

export interface Chore {
  name: string;
  everyMs: number;
  /** Does one short piece of work. `true` says that more is waiting, and the next piece follows at once. */
  run(): Promise<boolean | void>;
}

/** Runs background work. Every node may run every chore: the database makes that safe. */
export class ChoreRunner {
  readonly #chores: Chore[];
  readonly #log: Logger;
  readonly #running = new Map<Chore, Promise<void>>();
  readonly #timers: NodeJS.Timeout[] = [];
  #stopped = false;

  constructor(chores: Chore[], log: Logger) {
    this.#chores = chores;
    this.#log = log;
  }

  start(): void {
    for (const chore of this.#chores) {
      void this.#run(chore);
      this.#timers.push(setInterval(() => void this.#run(chore), chore.everyMs));
    }
  }

  /** Runs every chore to its end now, as is needed after the clock has jumped. */
  async runAll(): Promise<void> {
    await Promise.all(this.#running.values());
    await Promise.all(this.#chores.map((chore) => this.#run(chore)));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.all(this.#running.values());
  }

  #run(chore: Chore): Promise<void> {
    const running = this.#running.get(chore) ?? this.#drain(chore).finally(() => this.#running.delete(chore));
    this.#running.set(chore, running);
    return running;
  }

  async #drain(chore: Chore): Promise<void> {
    try {
      while (!this.#stopped && (await chore.run()));
    } catch (err) {
      this.#log.error({ err, chore: chore.name }, 'background work failed and will be tried again');
    }
  }
}
