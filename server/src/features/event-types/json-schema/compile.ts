import { Ajv, str, type ErrorObject, type Options } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { formatLimitDefinition } from 'ajv-formats/dist/limit.js';
import { repeatedKey } from '../../../platform/repeated-key.ts';
import { formatsFor } from './formats.ts';
import { ExactNumbers } from './numbers.ts';
import { stepsOf, subschemasOf, words, type Schema } from './walk.ts';

export interface Fault {
  path: string[];
  message: string;
}

/** Gives what is wrong with a JSON text. */
export type Validator = (json: string) => Fault[];

const DRAFTS = { '07': Ajv, '2019-09': Ajv2019, '2020-12': Ajv2020 };
export type Draft = keyof typeof DRAFTS;
type AnyAjv = InstanceType<(typeof DRAFTS)[Draft]>;

export function draftOf({ $schema = '2020-12' }: Schema): Draft {
  const named = JSON.stringify($schema);
  if (/draft-0[67]/.test(named)) return '07';
  if (named.includes('2019-09')) return '2019-09';
  if (named.includes('2020-12')) return '2020-12';
  throw new Error('"$schema" must name draft 2020-12, 2019-09 or 07');
}

/** Outside Unicode mode, JavaScript reads `\p{L}` or `\A` as plain letters, which no author means. */
const NEEDS_UNICODE = /^\\(?:[^\dbBcdDfknrsStuvwWx\W_]|u\{)$/;

/** Unicode mode refuses what other languages take, such as `\-`, `[\w-.]` or a lone `}`. */
function toRegExp(pattern: string): RegExp {
  const plain = pattern.replace(/\\[^]/g, (escape) =>
    /[ -/:-@[\]-`{-~]/.test(escape[1]!) ? `\\x${escape.charCodeAt(1).toString(16)}` : escape,
  );
  try {
    return new RegExp(plain, 'u');
  } catch {
    const needsUnicode = pattern.match(/\\u\{|\\[^]/g)?.some((escape) => NEEDS_UNICODE.test(escape));
    return new RegExp(pattern, needsUnicode ? 'u' : '');
  }
}

/** The keywords besides `type` that can refuse null. */
const REFUSING_NULL = words('enum const $ref allOf anyOf oneOf not if then else');

/** Says OpenAPI's `nullable` in JSON Schema's own words. */
function allowNull(schema: Schema): void {
  const { nullable, type } = schema;
  delete schema.nullable;
  if (nullable !== true) return;
  if (type) schema.type = [...new Set([type, 'null'].flat())];
  const refusing = Object.entries(schema).filter(([keyword]) => REFUSING_NULL.includes(keyword));
  if (refusing.length === 0) return;
  for (const [keyword] of refusing) delete schema[keyword];
  Object.assign(schema, { if: { type: 'null' }, else: Object.fromEntries(refusing) });
}

/** Ajv counts the properties that an `if` evaluates even if it fails, and never if there is no `then` or `else` to check. */
function countEvaluated(schema: Schema): void {
  schema.if = { anyOf: [schema.if] };
  // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
  schema.then ??= { minProperties: 0 };
}

function judgeNumbersByDigits(ajv: AnyAjv, numbers: ExactNumbers): void {
  const rules: Record<string, [relation: string, holds: (value: number, given: number) => boolean]> = {
    minimum: ['>=', (value, limit) => numbers.compare(value, limit) >= 0],
    maximum: ['<=', (value, limit) => numbers.compare(value, limit) <= 0],
    exclusiveMinimum: ['>', (value, limit) => numbers.compare(value, limit) > 0],
    exclusiveMaximum: ['<', (value, limit) => numbers.compare(value, limit) < 0],
    multipleOf: ['multiple of', (value, step) => numbers.isMultiple(value, step)],
  };
  for (const [keyword, [relation, holds]] of Object.entries(rules)) {
    ajv.removeKeyword(keyword).addKeyword({
      keyword,
      type: 'number',
      schemaType: 'number',
      errors: false,
      validate: (given: number, value: number) => holds(value, given),
      error: { message: ({ schema }) => str`must be ${relation} ${numbers.stringify(schema)}` },
    });
  }
}

function toFault(
  { instancePath, message = 'is not allowed', params }: ErrorObject,
  numbers?: ExactNumbers,
): Fault {
  const named: unknown =
    params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? params.allowedValue;
  return {
    path: stepsOf(instancePath),
    message:
      named === undefined ? message : `${message}: ${(numbers ?? JSON).stringify(named).slice(0, 200)}`,
  };
}

const OPTIONS: Options = { strict: false, logger: false, inlineRefs: false, ownProperties: true };
const metaCheckers: Partial<Record<Draft, AnyAjv>> = {};

/** What the draft's own schema finds wrong. */
export function checkAgainstDraft(text: string): Fault[] {
  const numbers = new ExactNumbers();
  const { $schema, ...schema } = numbers.parse(text) as Schema;
  const draft = draftOf({ $schema });
  const ajv = (metaCheckers[draft] ??= new DRAFTS[draft](OPTIONS));
  return ajv.validateSchema(schema) ? [] : [toFault(ajv.errors![0]!)];
}

/** The schema must have passed `checkAgainstDraft`. */
export function compile(text: string): Validator {
  const numbers = new ExactNumbers();
  const { $schema, $async: _async, ...schema } = numbers.parse(text) as Schema;
  for (const part of subschemasOf(schema).keys()) {
    if ('if' in part && text.includes('"unevaluatedProperties"')) countEvaluated(part);
    allowNull(part);
  }
  // An instance for each schema keeps one user's `$id`s from another's. None can load a remote `$ref`.
  const ajv = new DRAFTS[draftOf({ $schema })]({
    ...OPTIONS,
    validateSchema: false,
    formats: formatsFor(numbers),
    code: { regExp: Object.assign(toRegExp, { code: 'toRegExp' }) },
  });
  ajv.addKeyword(formatLimitDefinition);
  judgeNumbersByDigits(ajv, numbers);
  const validate = ajv.compile(schema);

  return (json) =>
    numbers.briefly(() => {
      const data = numbers.parse(json);
      // The schema would judge the last value, and a receiver may read the first.
      const repeated = repeatedKey(json, data);
      if (repeated) return [{ path: repeated, message: 'is given twice' }];
      if (validate(data)) return [];
      const errors = validate.errors!.filter(({ keyword }) => keyword !== 'if');
      return (errors.length > 0 ? errors : validate.errors!)
        .slice(0, 20)
        .map((error) => toFault(error, numbers));
    });
}
