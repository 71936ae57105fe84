// JSON Schema ignores what it doesn't know, so a slip makes a schema that enforces nothing, or refuses everything. This
// finds such slips when a schema is saved. A stored schema is never reviewed again.
import { closest, distance } from 'fastest-levenshtein';
import { repeatedKey } from '../../../platform/repeated-key.ts';
import { checkAgainstDraft, draftOf, type Draft, type Fault } from './compile.ts';
import { formatsFor } from './formats.ts';
import { ExactNumbers } from './numbers.ts';
import { isObject, subschemasOf, targetOf, words, type Schema } from './walk.ts';

const LIMITS_BY_TYPE = {
  number: words('minimum maximum exclusiveMinimum exclusiveMaximum multipleOf'),
  string: words('minLength maxLength pattern'),
  array: words('items prefixItems contains minItems maxItems uniqueItems'),
  object: words('properties required minProperties maxProperties'),
};

/** Notes that JSON Schema, OpenAPI and common tools write. */
const NOTES = words(`title description default examples deprecated readOnly writeOnly $comment contentEncoding
  contentMediaType contentSchema example discriminator externalDocs xml markdownDescription enumNames
  enumDescriptions deprecationMessage errorMessage javaType tsType version`);

const IN_EVERY_DRAFT = [
  ...Object.values(LIMITS_BY_TYPE)
    .flat()
    .filter((keyword) => keyword !== 'prefixItems'),
  ...NOTES,
  ...words(`$schema $id $ref $anchor $defs definitions type nullable enum const format allOf anyOf oneOf not if then else
    additionalProperties patternProperties propertyNames dependencies formatMinimum formatMaximum
    formatExclusiveMinimum formatExclusiveMaximum`),
];
const SINCE_2019 = words(`dependentRequired dependentSchemas minContains maxContains unevaluatedItems
  unevaluatedProperties`);
const KEYWORDS: Record<Draft, string[]> = {
  '07': [...IN_EVERY_DRAFT, 'additionalItems'],
  '2019-09': [...IN_EVERY_DRAFT, ...SINCE_2019, 'additionalItems'],
  '2020-12': [...IN_EVERY_DRAFT, ...SINCE_2019, 'prefixItems'],
};

/** Ajv resolves these wrongly. In a schema of one document, `$ref` says the same. */
const DYNAMIC = words('$dynamicRef $dynamicAnchor $recursiveRef $recursiveAnchor');

const FORMATS = Object.keys(formatsFor(new ExactNumbers()));
/** These name what a value is for, and promise no check. */
const LABEL_FORMATS = words('decimal currency unix-time html markdown commonmark color textarea uint');

function suggestion(word: string, known: string[]): string {
  const nearest = closest(word.toLowerCase(), known);
  const isNear = distance(word.toLowerCase(), nearest.toLowerCase()) <= (word.length > 4 ? 2 : 1);
  return isNear ? ` Did you mean "${nearest}"?` : '';
}

function keywordSlip(keyword: string, schema: Schema, draft: Draft): string | undefined {
  if (DYNAMIC.includes(keyword)) return 'is not supported. Use "$ref".';
  if (keyword.startsWith('x-')) return undefined;
  if (!KEYWORDS[draft].includes(keyword)) {
    if (Object.values(KEYWORDS).some((known) => known.includes(keyword))) {
      return `is not part of draft ${draft}, so it would check nothing. Name its draft in "$schema".`;
    }
    const hint = suggestion(keyword, KEYWORDS[draft]);
    return `is not a JSON Schema keyword.${hint || ' Fields go under "properties", and notes start with "x-".'}`;
  }
  if (keyword === 'format') return formatSlip(schema);
  if (keyword === 'unevaluatedItems' && /"(?:contains|anyOf|oneOf|if)":/.test(JSON.stringify(schema))) {
    return 'is not supported together with "contains", "anyOf", "oneOf" or "if"';
  }
  if (keyword === 'required') return requiredSlip(schema);
  if ((keyword === 'then' || keyword === 'else') && !('if' in schema))
    return 'would check nothing without "if"';
  return undefined;
}

function typeSlip(keyword: string, { type }: Schema): string | undefined {
  const [needed] = Object.entries(LIMITS_BY_TYPE).find(([, keywords]) => keywords.includes(keyword)) ?? [];
  const types = [type].flat().map((name) => (name === 'integer' ? 'number' : name));
  if (!type || !needed || types.includes(needed)) return undefined;
  return `applies only to the type "${needed}", so it would check nothing here`;
}

function formatSlip({ format, pattern }: Schema): string | undefined {
  const name = format as string;
  // Generators name a format of their own beside the pattern that checks it.
  if (pattern || name.startsWith('x-') || [...FORMATS, ...LABEL_FORMATS].includes(name)) return undefined;
  return `is not a format that can be checked.${suggestion(name, FORMATS) || ' Use "pattern" instead.'}`;
}

function requiredSlip({ required, properties = {}, patternProperties, additionalProperties }: Schema) {
  if (additionalProperties !== false || patternProperties) return undefined;
  const forbidden = (required as string[]).find((name) => !Object.hasOwn(properties as Schema, name));
  return forbidden && `names "${forbidden}", which "additionalProperties" forbids, so nothing could pass`;
}

/** False if the schema is plainly about something else. */
function describesObject(root: Schema, schema: unknown, seen = new Set<unknown>()): boolean {
  if (!isObject(schema) || seen.has(schema)) return schema !== false;
  seen.add(schema);
  const fits = (part: unknown) => describesObject(root, part, seen);
  const { type, enum: values, allOf = [], anyOf = [true], oneOf = [true] } = schema;
  return (
    (type ? [type].flat().includes('object') : !('items' in schema) || 'properties' in schema) &&
    (!('const' in schema) || isObject(schema.const)) &&
    (!Array.isArray(values) || values.some(isObject)) &&
    (allOf as unknown[]).every(fits) &&
    (anyOf as unknown[]).some(fits) &&
    (oneOf as unknown[]).some(fits) &&
    fits(targetOf(root, schema)?.schema)
  );
}

export function review(text: string): Fault[] {
  const root = JSON.parse(text) as Schema;
  const repeated = repeatedKey(text, root);
  if (repeated) return [{ path: repeated, message: 'is given twice' }];
  const faults = checkAgainstDraft(text);
  if (faults.length > 0) return faults;
  if (!describesObject(root, root)) {
    return [{ path: [], message: `must describe an object, since an event's "data" is always one` }];
  }

  const draft = draftOf(root);
  const parts = subschemasOf(root);
  // Such as OpenAPI's "components", where references lead.
  const holders = new Set([...parts.values()].map(([first]) => first));
  for (const [schema, path] of parts) {
    for (const keyword of Object.keys(schema)) {
      const isHolder =
        schema === root && holders.has(keyword) && !Object.values(KEYWORDS).flat().includes(keyword);
      const message = isHolder
        ? undefined
        : (typeSlip(keyword, schema) ?? keywordSlip(keyword, schema, draft));
      if (message) faults.push({ path: [...path, keyword], message });
      if (faults.length === 20) return faults;
    }
  }
  return faults;
}
