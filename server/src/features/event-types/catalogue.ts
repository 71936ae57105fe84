import { isDeepStrictEqual } from 'node:util';
import { builtInEvents } from '@pagedrop/shared/events';
import { z } from 'zod';
import { audit } from '../../db/audit-trail.ts';
import type { Reader, Transaction } from '../../db/database.ts';
import { EventType } from '../../db/entities/events.ts';
import { statement } from '../../db/statement.ts';
import { VerbatimJson } from '../../platform/request-json.ts';
import type { SignedInContext } from '../../rpc/context.ts';
import { conflict, invalid, invalidField, notFound } from '../../rpc/errors.ts';
import { lockTenant } from '../../rpc/access.ts';
import { schemaChecker } from './schema-checker.ts';
import { parseExact } from '../../platform/exact-json.ts';

const MAX_TYPES = 500;
const MAX_SCHEMA_BYTES = 64 * 1024;

const jsonSchema = z.record(z.string(), z.unknown());
type JsonSchema = z.infer<typeof jsonSchema>;

/** A caller sends an object, and the request's parser hands it on as text. */
export const givenSchema = z
  .custom<JsonSchema | VerbatimJson>((value) => value instanceof VerbatimJson, 'must be a JSON Schema object')
  .meta({ type: 'object', additionalProperties: true });

export const eventTypeView = z.object({
  name: z.string(),
  description: z.string(),
  builtIn: z.boolean(),
  schema: jsonSchema.nullable().describe("The JSON Schema of the event's data."),
  schemaText: z
    .string()
    .nullable()
    .describe('The same as text, for a JSON parser that would round its numbers.'),
  example: z.unknown().describe('For your own types, the first of the schema\'s "examples".'),
});
type EventTypeView = z.infer<typeof eventTypeView>;

const builtIns: EventTypeView[] = Object.entries(builtInEvents).map(
  ([name, { description, schema, example }]) => ({
    name,
    description,
    builtIn: true,
    schema: { ...z.toJSONSchema(schema) },
    schemaText: JSON.stringify(z.toJSONSchema(schema)),
    example,
  }),
);

export const isBuiltIn = (name: string): boolean => Object.hasOwn(builtInEvents, name.toLowerCase());

function toView(type: { name: string; description: string; schema?: string | null }): EventTypeView {
  const schema = type.schema ? (parseExact(type.schema) as JsonSchema) : null;
  const example: unknown = Array.isArray(schema?.examples) ? schema.examples[0] : null;
  return {
    name: type.name,
    description: type.description,
    builtIn: false,
    schema,
    schemaText: type.schema ?? null,
    example: example ?? null,
  };
}

export async function knownEventNames({ em }: Reader, workspaceNo: number): Promise<string[]> {
  const own = await em.find(EventType, { workspaceNo }, { fields: ['name'], disableIdentityMap: true });
  return [...builtIns, ...own].map(({ name }) => name);
}

export async function listEventTypes({ services, caller }: SignedInContext): Promise<EventTypeView[]> {
  const own = await services.db.em.find(
    EventType,
    { workspaceNo: caller.workspaceNo },
    { orderBy: { name: 'asc' } },
  );
  // No other built-in event is ever sent to a tenant.
  const offered = builtIns.filter(({ name }) => !caller.tenant || name === 'webhook_test');
  return [...offered, ...own.map(toView)];
}

interface Definition {
  name: string;
  description?: string;
  schema?: z.output<typeof givenSchema> | null;
}

async function usableSchema({ services, caller }: SignedInContext, { name, schema }: Definition) {
  if (!schema) return schema;
  const { text } = schema as VerbatimJson;
  if (Buffer.byteLength(text) > MAX_SCHEMA_BYTES)
    throw invalidField('schema', 'may be at most 64 KiB', 'PAYLOAD_TOO_LARGE');
  const { workspaceNo } = caller;
  // A stored schema may be sent back as it is, whatever a review would say today.
  const stored = (await services.db.em.findOne(EventType, { workspaceNo, name }))?.schema;
  if (stored && isDeepStrictEqual(parseExact(stored), parseExact(text))) return stored;
  const problems = await schemaChecker(services).check(String(workspaceNo), [{ schema: text }]);
  if (problems.length === 0) return text;
  throw invalid(problems.map(({ path, message }) => ({ path: ['schema', ...path].join('.'), message })));
}

function refuseBuiltIn(name: string): void {
  if (isBuiltIn(name)) throw invalidField('name', `"${name}" is built in and can't be changed`);
}

const raiseVersion = statement(
  { no: 'int' },
  'update workspace set catalogue_version = catalogue_version + 1 where no = :no',
);

/** Goes with every change to a type. */
async function noteChange(tx: Transaction, { caller }: SignedInContext, action: string, name: string) {
  await tx.sql.run(raiseVersion, { no: caller.workspaceNo });
  audit(tx, { workspaceNo: caller.workspaceNo, actor: caller.label, action, targetId: name });
}

async function addType(
  tx: Transaction,
  context: SignedInContext,
  name: string,
  description = '',
  schema?: string | null,
) {
  const { workspaceNo } = context.caller;
  if ((await tx.em.count(EventType, { workspaceNo })) >= MAX_TYPES) {
    throw conflict(`A workspace may have at most ${MAX_TYPES} event types. Delete one first.`);
  }
  await noteChange(tx, context, 'event_type.created', name);
  return tx.em.create(EventType, { workspaceNo, name, description, schema, createdAt: tx.clock.now() });
}

/** Adds a type, changes the fields given of one that exists, or does whichever of the two applies. */
export async function saveEventType(
  context: SignedInContext,
  given: Definition,
  mode: 'add' | 'change' | 'either',
) {
  const { name, description } = given;
  const { workspaceNo } = context.caller;
  if (mode !== 'change' && isBuiltIn(name))
    throw invalidField('name', `"${name}" is reserved for a built-in event`);
  refuseBuiltIn(name);
  const schema = await usableSchema(context, given);
  return context.services.db.write(async (tx) => {
    await lockTenant(tx, workspaceNo);
    const type = await tx.em.findOne(EventType, { workspaceNo, name });
    if (!type) {
      if (mode === 'change') throw notFound('event type');
      return toView(await addType(tx, context, name, description, schema));
    }
    if (mode === 'add') {
      throw conflict(
        `You already have the event type "${name}". Change it with PATCH /api/event-types/${name}.`,
      );
    }
    const before = toView(type);
    const schemaBefore = type.schema;
    if (description !== undefined) type.description = description;
    if (schema !== undefined) type.schema = schema;
    const after = toView(type);
    if (type.schema !== schemaBefore || !isDeepStrictEqual(before, after))
      await noteChange(tx, context, 'event_type.changed', name);
    return after;
  });
}

/** Stops further publishing. Events already stored are still delivered. */
export function deleteEventType(context: SignedInContext, name: string): Promise<void> {
  refuseBuiltIn(name);
  return context.services.db.write(async (tx) => {
    const type = await tx.em.findOne(EventType, { workspaceNo: context.caller.workspaceNo, name });
    if (!type) throw notFound('event type');
    tx.em.remove(type);
    await noteChange(tx, context, 'event_type.deleted', name);
  });
}
