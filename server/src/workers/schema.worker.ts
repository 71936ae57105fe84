import { Ajv, type AnySchemaObject, type ErrorObject, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { LRUCache } from 'lru-cache';
import { createContext, Script } from 'node:vm';
import { parentPort } from 'node:worker_threads';

/** JSON texts. Without `data`, only the schema itself is checked. */
export interface Subject {
  schema: string;
  data?: string;
}

export interface Job {
  id: number;
  userId: string;
  subjects: Subject[];
}

export interface Problem {
  /** Which of the subjects. */
  index: number;
  path: string[];
  message: string;
}

export interface JobResult {
  id: number;
  problems: Problem[];
}

const TIME_LIMIT_MS = 1000;

function compile(text: string): ValidateFunction {
  const { $schema, $async: _async, ...schema } = JSON.parse(text) as AnySchemaObject;
  const dialect = JSON.stringify($schema ?? '2020-12');
  const Dialect = /draft-0[67]/.test(dialect) ? Ajv : dialect.includes('2019-09') ? Ajv2019 : Ajv2020;
  if (Dialect === Ajv2020 && !dialect.includes('2020-12'))
    throw new Error('"$schema" must name draft 2020-12, 2019-09 or 07');
  // An instance for each schema keeps one user's `$id`s from another's. None can load a remote `$ref`.
  const ajv = new Dialect({
    strict: false,
    logger: false,
    inlineRefs: false,
    ownProperties: true,
    multipleOfPrecision: 9,
  });
  formats.default(ajv);
  return ajv.compile(schema);
}

const validators = new LRUCache<string, ValidateFunction>({ max: 500 });

function describe({ instancePath, message = 'is not allowed', params }: ErrorObject): Omit<Problem, 'index'> {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const named: unknown = params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues;
  return {
    path,
    message: named === undefined ? message : `${message}: ${JSON.stringify(named).slice(0, 200)}`,
  };
}

// A script's time limit is the one thing that can stop a runaway regular expression or `$ref` without ending the thread.
const sandbox = createContext({ work: () => {} });
const callWork = new Script('work()');

function check(subjects: Subject[]): Problem[] {
  let index = 0;
  let problems: Problem[] = [];
  sandbox.work = () => {
    for (; index < subjects.length && problems.length === 0; index++) {
      const { schema, data } = subjects[index]!;
      const validate = validators.get(schema) ?? compile(schema);
      validators.set(schema, validate);
      if (data === undefined || validate(JSON.parse(data))) continue;
      problems = (validate.errors ?? []).slice(0, 20).map((error) => ({ index, ...describe(error) }));
    }
  };
  try {
    const characters = subjects.reduce((total, { data = '' }) => total + data.length, 0);
    callWork.runInContext(sandbox, { timeout: TIME_LIMIT_MS + Math.floor(characters / 4000) });
    return problems;
  } catch (thrown) {
    const error = thrown as Error & { code?: string };
    const tooSlow = error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || error instanceof RangeError;
    const message = tooSlow
      ? 'could not be checked within a second: simplify the patterns and references of the schema'
      : `is not a usable JSON Schema: ${error.message.slice(0, 300)}`;
    return [{ index, path: [], message }];
  }
}

/** Users take turns, one job each, so that one user's slow schema can't keep the others waiting for long. */
const jobsByUser = new Map<string, Job[]>();

function workOnNext(): void {
  const [userId, jobs] = jobsByUser.entries().next().value!;
  const { id, subjects } = jobs.shift()!;
  parentPort?.postMessage({ id, problems: check(subjects) } satisfies JobResult);
  jobsByUser.delete(userId);
  if (jobs.length > 0) jobsByUser.set(userId, jobs);
  if (jobsByUser.size > 0) setImmediate(workOnNext);
}

parentPort?.on('message', (job: Job) => {
  if (jobsByUser.size === 0) setImmediate(workOnNext);
  const jobs = jobsByUser.get(job.userId);
  if (jobs) jobs.push(job);
  else jobsByUser.set(job.userId, [job]);
});
