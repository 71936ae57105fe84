import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { workerUrl } from '../../platform/paths.ts';
import { perServer } from '../../rpc/context.ts';
import type { JobResult, Jobs, Problem } from '../../workers/schema.worker.ts';
import type { Validator } from './json-schema/compile.ts';

/** JSON texts. Without `data`, the schema itself is reviewed. */
interface Subject {
  schema: string;
  data?: string;
}

const SMALL_TEXT = 4096;
/** Whatever can make a check cost more than the sizes of the schema and the data suggest. */
const MAY_BE_SLOW =
  /"(?:\$\w*[rR]ef|pattern\w*|uniqueItems)":|"format":"(?!(?:date|time|date-time|uuid|email|u?int\d+|float|double)")/;

/** Anchored, with no group and with one place at most that can match more or less, it takes one pass or two. */
function isQuickPattern(pattern: unknown): boolean {
  if (typeof pattern !== 'string' || !pattern.startsWith('^')) return false;
  const bare = pattern.replaceAll(/\\[^]/g, 'x').replaceAll(/\{\d{1,2}\}/g, '');
  return !/[(|]/.test(bare) && bare.split(/[*+?{]/).length <= 2 && pattern.length <= 100;
}

/** Written again, so that no escape hides a keyword. */
const mayBeSlow = (schema: string) =>
  MAY_BE_SLOW.test(
    JSON.stringify(JSON.parse(schema), (key, value: unknown) =>
      key === 'pattern' && isQuickPattern(value) ? undefined : value,
    ),
  );

/**
 * Runs users' JSON Schemas on a thread of their own, where a slow one costs the server nothing but that thread's time.
 * One small event with a small, plain schema is checked on the spot, in a tenth of the time that the crossing takes.
 */
class SchemaChecker {
  readonly #waiting = new Map<number, PromiseWithResolvers<Problem[]>>();
  /** False for a schema that needs the thread. */
  readonly #plain = new LRUCache<string, Validator | false>({ max: 1000 });
  #worker: Worker | undefined;
  #lastId = 0;
  #unsent: Jobs = { schemas: [], jobs: [] };

  /** Gives what is wrong with the first subject that has anything wrong. Owners take turns on the thread. */
  async check(owner: string, subjects: Subject[]): Promise<Problem[]> {
    const [{ schema, data }] = subjects as [Subject];
    if (subjects.length === 1 && data && data.length <= SMALL_TEXT && schema.length <= SMALL_TEXT) {
      const validate = this.#plain.get(schema) ?? (await this.#compileIfPlain(schema));
      if (validate) return validate(data).map((fault) => ({ index: 0, ...fault }));
    }
    return this.#checkOnThread(owner, subjects);
  }

  async #compileIfPlain(schema: string): Promise<Validator | false> {
    const { compile } = await import('./json-schema/compile.ts');
    const validate = this.#plain.get(schema) ?? (!mayBeSlow(schema) && compile(schema));
    this.#plain.set(schema, validate);
    return validate;
  }

  #checkOnThread(owner: string, subjects: Subject[]): Promise<Problem[]> {
    const { schemas, jobs } = this.#unsent;
    // Requests arrive in groups, and one message for all of them costs far less than one each.
    if (jobs.length === 0) process.nextTick(() => this.#send());
    const positionOf = (schema: string) => {
      const position = schemas.indexOf(schema);
      return position < 0 ? schemas.push(schema) - 1 : position;
    };
    jobs.push([
      ++this.#lastId,
      owner,
      subjects.map(({ schema, data }) => [positionOf(schema), data ?? null]),
    ]);
    const answer = Promise.withResolvers<Problem[]>();
    this.#waiting.set(this.#lastId, answer);
    return answer.promise;
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
  }

  #send(): void {
    (this.#worker ??= this.#start()).postMessage(this.#unsent);
    this.#unsent = { schemas: [], jobs: [] };
  }

  #start(): Worker {
    const worker = new Worker(workerUrl('schema'), { resourceLimits: { maxOldGenerationSizeMb: 512 } });
    worker.on('message', (json: string) => {
      for (const [id, problems] of JSON.parse(json) as JobResult[]) {
        this.#waiting.get(id)?.resolve(problems);
        this.#waiting.delete(id);
      }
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
