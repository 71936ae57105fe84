import { initTRPC } from '@trpc/server';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import { z } from 'zod';
import type { Caller, Context } from './context.ts';
import { ApiError, statusOf, toApiError } from './errors.ts';
import { plainMessage } from './wording.ts';

z.config({ customError: plainMessage });

/** Who may call: anyone; a bot token or a session; a session; an admin's session. */
export type Access = 'public' | 'bot' | 'session' | 'admin';

export interface Route {
  access: Access;
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** Under /api. A `{name}` in it is a field of the input; the others come from the query (GET, DELETE) or the body. */
  path: string;
  summary: string;
  /** For a route that takes more than the usual megabyte. */
  body?: { maxBytes: number; tooLarge: string };
}

const t = initTRPC
  .context<Context>()
  .meta<Route>()
  .create({
    isDev: false,
    errorFormatter({ error: thrown }) {
      const error = toApiError(thrown);
      return {
        code: TRPC_ERROR_CODES_BY_KEY[error.code],
        message: error.message,
        data: { code: error.code, httpStatus: statusOf(error), issues: error.issues },
      };
    },
  });

export const router = t.router;

export function authorize(access: Exclude<Access, 'public'>, caller: Caller | null): Caller {
  if (!caller) {
    const orToken = access === 'bot' ? ', or send a valid bot token as "Authorization: Bearer …"' : '';
    throw new ApiError('UNAUTHORIZED', `Sign in with POST /api/auth/login and send the cookie${orToken}.`);
  }
  if (caller.kind === 'bot' && access !== 'bot') {
    throw new ApiError('FORBIDDEN', 'A bot token may only use shares and publish events. Sign in for this.');
  }
  if (access === 'admin' && caller.role !== 'admin')
    throw new ApiError('FORBIDDEN', 'Only an admin may do this.');
  return caller;
}

type Description = [route: `${Route['method']} /${string}`, summary: string, body?: Route['body']];

function describe(access: Access, [route, summary, body]: Description) {
  const [method, path] = route.split(' ') as [Route['method'], string];
  return t.procedure.meta({ access, method, path, summary, body });
}

const guarded =
  (access: Exclude<Access, 'public'>) =>
  (...description: Description) =>
    describe(access, description).use(({ ctx, next }) =>
      next({ ctx: { caller: authorize(access, ctx.caller) } }),
    );

// Every procedure starts from one of these, so none can lack a rule of access or a REST route.
export const publicProcedure = (...description: Description) => describe('public', description);
export const botProcedure = guarded('bot');
export const sessionProcedure = guarded('session');
export const adminProcedure = guarded('admin');
