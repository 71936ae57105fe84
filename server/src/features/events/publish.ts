import { z } from 'zod';
import { VerbatimJson } from '../../platform/request-json.ts';
import { tenantOf } from '../../rpc/access.ts';
import type { SignedInContext } from '../../rpc/context.ts';
import { invalid, invalidField } from '../../rpc/errors.ts';
import { tenantId, text } from '../../rpc/fields.ts';
import { idempotencyKeyOf, traceparentOf } from '../../rpc/request-headers.ts';
import { isBuiltIn } from '../event-types/catalogue.ts';
import { eventName } from '../event-types/event-name.ts';
import { schemasOf } from '../event-types/look-up.ts';
import { schemaChecker } from '../event-types/schema-checker.ts';
import type { Publication } from './idempotency.ts';
import { eventStore } from './store.ts';

const MAX_EVENT_BYTES = 256 * 1024;

/** A caller sends an object, and the request's parser hands it on as text. */
const jsonObject = z
  .custom<Record<string, unknown> | VerbatimJson>(
    (value) => value instanceof VerbatimJson,
    'must be a JSON object',
  )
  .meta({ type: 'object', description: 'Any JSON object, up to 256 KiB. Numbers keep their digits.' });

export const eventInput = z.strictObject({
  event: eventName,
  data: jsonObject,
  idempotencyKey: text(256)
    .min(1)
    .nullish()
    .describe('Repeated within 24 hours, it gives the first id again.'),
  idempotencyWindow: z
    .enum(['day', 'log'])
    .nullish()
    .describe('How long the idempotency key counts: 24 hours, or as long as the event is in the log.'),
  tenant: tenantId.nullish().describe("Sends it to this tenant's webhooks, instead of the workspace's own."),
  key: text(256).nullish().describe('On an ordered webhook, events that share a key arrive in order.'),
});

type EventInput = z.output<typeof eventInput>;
/** Names a field of the event at a position, as the caller's request has it. */
type FieldPath = (index: number, field: string) => string;

/** The numbers of the tenants that the events name. A refusal is about the first event with an unknown one. */
async function tenantsOf(context: SignedInContext, inputs: EventInput[], pathOf: FieldPath) {
  const firstUses = new Map<string, number>();
  inputs.forEach(({ tenant }, index) => tenant && !firstUses.has(tenant) && firstUses.set(tenant, index));
  const found = Array.from(firstUses, async ([id, index]) => {
    const { tenantNo } = await tenantOf(context, id, pathOf(index, 'tenant'));
    return [id, tenantNo] as const;
  });
  return new Map(await Promise.all(found));
}

async function prepare(
  context: SignedInContext,
  inputs: EventInput[],
  pathOf: FieldPath,
): Promise<Publication[]> {
  const { workspaceNo } = context.caller;
  const tenants = inputs.some(({ tenant }) => tenant) ? await tenantsOf(context, inputs, pathOf) : undefined;
  const headerKey = idempotencyKeyOf(context.request);
  const traceparent = traceparentOf(context.request);
  return inputs.map((input, index) => {
    const data = (input.data as VerbatimJson).content;
    if (Buffer.byteLength(data) > MAX_EVENT_BYTES) {
      throw invalidField(pathOf(index, 'data'), 'an event may be at most 256 KiB', 'PAYLOAD_TOO_LARGE');
    }
    // The header is one key for the whole request, so each further event of a batch adds its position to it.
    const fromHeader = headerKey && (index === 0 ? headerKey : `${headerKey}#${index}`);
    return {
      workspaceNo,
      tenantNo: input.tenant ? tenants!.get(input.tenant)! : workspaceNo,
      type: input.event,
      data,
      key: input.key || null,
      idempotencyKey: input.idempotencyKey ?? fromHeader,
      lasting: input.idempotencyWindow === 'log',
      traceparent,
    };
  });
}

async function enforceTypes(context: SignedInContext, events: Publication[], pathOf: FieldPath) {
  const { services, caller } = context;
  const names = [...new Set(events.map(({ type }) => type))];
  const found = await schemasOf(context, names);
  const unknown = names[found.indexOf(undefined)];
  if (unknown !== undefined) {
    const message = isBuiltIn(unknown)
      ? `"${unknown}" is reserved: only PageDrop raises built-in events`
      : `"${unknown}" is not one of your event types. Add it with POST /api/event-types.`;
    throw invalidField(
      pathOf(
        events.findIndex(({ type }) => type === unknown),
        'event',
      ),
      message,
    );
  }
  if (!found.some(Boolean)) return;

  const schemas = new Map(names.map((name, index) => [name, found[index]]));
  const subjects = events.flatMap(({ type, data }, position) => {
    const schema = schemas.get(type);
    return schema ? [{ schema, data: data.toString(), position }] : [];
  });
  const problems = await schemaChecker(services).check(String(caller.workspaceNo), subjects);
  if (problems.length === 0) return;
  throw invalid(
    problems.map(({ index, path, message }) => ({
      path: pathOf(subjects[index]!.position, ['data', ...path].join('.')),
      message,
    })),
  );
}

/** Resolves with the events' ids once all of them are on disk. If one is refused, none is stored. */
export async function publish(
  context: SignedInContext,
  inputs: EventInput[],
  pathOf: FieldPath,
): Promise<string[]> {
  const events = await prepare(context, inputs, pathOf);
  await enforceTypes(context, events, pathOf);
  const stored = await eventStore(context.services)(events);
  if ('ids' in stored) return stored.ids;
  const message = 'was already used for different content. Give each event a key of its own.';
  throw invalidField(pathOf(stored.conflictAt, 'idempotencyKey'), message, 'CONFLICT');
}
