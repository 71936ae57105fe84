import { z } from 'zod';
import { ok, orDefault, text } from '../../rpc/fields.ts';
import { router, sessionProcedure } from '../../rpc/procedures.ts';
import {
  createEventType,
  deleteEventType,
  eventTypeView,
  jsonSchema,
  listEventTypes,
  updateEventType,
} from './catalogue.ts';
import { eventName } from './event-name.ts';

const definition = z.strictObject({
  name: eventName,
  description: orDefault(text(500), ''),
  schema: jsonSchema
    .nullish()
    .describe('Enforced on publish. Draft 2020-12, unless "$schema" names 2019-09 or draft-07.'),
});
const one = z.object({ eventType: eventTypeView });

export const eventTypesRouter = router({
  list: sessionProcedure('GET /event-types', 'List the built-in event types and your own.')
    .output(z.object({ eventTypes: z.array(eventTypeView) }))
    .query(async ({ ctx }) => ({ eventTypes: await listEventTypes(ctx) })),

  create: sessionProcedure('POST /event-types', 'Add an event type of your own.')
    .input(definition)
    .output(one)
    .mutation(async ({ ctx, input }) => ({ eventType: await createEventType(ctx, input) })),

  update: sessionProcedure('PATCH /event-types/{name}', "Change an event type's description or schema.")
    .input(definition)
    .output(one)
    .mutation(async ({ ctx, input }) => ({ eventType: await updateEventType(ctx, input) })),

  delete: sessionProcedure('DELETE /event-types/{name}', 'Delete an event type.')
    .input(z.strictObject({ name: eventName }))
    .output(ok)
    .mutation(async ({ ctx, input }) => {
      await deleteEventType(ctx, input.name);
      return { ok: true };
    }),
});
