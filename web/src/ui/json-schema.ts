/** As much of JSON Schema as the console shows. Anything may also be `true` or `false`, which has none of these. */
export interface Schema {
  type?: string | string[];
  description?: string;
  format?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  examples?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

export interface Field {
  /** Such as `health.state` or `attempts[].status`. */
  path: string;
  type: string;
  required: boolean;
  description: string | undefined;
}

const choicesOf = (schema: Schema) => schema.anyOf ?? schema.oneOf;

export function typeOf(schema: Schema): string {
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  const choices = choicesOf(schema);
  if (choices) return choices.map(typeOf).join(' | ');
  if (schema.items) return typeOf(schema.items).replace(/.* \| .*/, '($&)') + '[]';
  return schema.format ?? [schema.type ?? 'any'].flat().join(' | ');
}

/** Every field at any depth, each after the one that holds it. */
export function fieldsOf(schema: Schema, holder = ''): Field[] {
  if (schema.items) return fieldsOf(schema.items, `${holder}[]`);
  const own = Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    const path = holder ? `${holder}.${name}` : name;
    const description = field.description ?? choicesOf(field)?.[0]?.description;
    const required = schema.required?.includes(name) ?? false;
    return [{ path, type: typeOf(field), required, description }, ...fieldsOf(field, path)];
  });
  return [...own, ...(choicesOf(schema) ?? []).flatMap((choice) => fieldsOf(choice, holder))];
}

const BLANKS: Record<string, unknown> = { string: '…', number: 0, integer: 0, boolean: false, null: null };

/** A value of the right shape, to start from. */
export function sketchOf(schema: Schema): unknown {
  const given = schema.examples?.[0] ?? schema.const ?? schema.enum?.[0] ?? schema.default;
  if (given !== undefined) return given;
  const [choice] = choicesOf(schema) ?? [];
  if (choice) return sketchOf(choice);
  const [type = 'object'] = [schema.type ?? []].flat();
  if (type === 'array') return schema.items ? [sketchOf(schema.items)] : [];
  if (type !== 'object') return BLANKS[type];
  const fields = Object.entries(schema.properties ?? {}).filter(([name]) => schema.required?.includes(name));
  return Object.fromEntries(fields.map(([name, field]) => [name, sketchOf(field)]));
}
