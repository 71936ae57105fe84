import type { AnyTRPCProcedure } from '@trpc/server';
import type { z } from 'zod';
import type { Route } from '../rpc/procedures.ts';
import { appRouter } from './router.ts';

export interface ProcedureRoute extends Route {
  /** The tRPC path, such as `webhooks.create`. */
  name: string;
  type: 'query' | 'mutation' | 'subscription';
  input: z.ZodType | undefined;
  output: z.ZodType | undefined;
}

// tRPC keeps every procedure in this one flat record, though its type shows the nested form.
const procedures = appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>;

export const routes: ProcedureRoute[] = Object.entries(procedures).map(([name, { _def: definition }]) => ({
  ...(definition.meta as Route),
  name,
  type: definition.type,
  input: definition.inputs[0] as z.ZodType | undefined,
  output: 'output' in definition ? (definition.output as z.ZodType) : undefined,
}));
