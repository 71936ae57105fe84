import { codeOf } from '../platform/error-code.ts';

/** Thrown by work that finds, once it has its locks, that what it read earlier no longer holds. */
export class StaleReadError extends Error {}

/** Another writer got in the way: a deadlock, a busy file, or a unique key that it inserted first. */
export const isConflict = (error: unknown): boolean =>
  error instanceof StaleReadError || /^(?:40P01|40001|23505|SQLITE_BUSY)/.test(codeOf(error));

const OUTAGE_CODES =
  /^(?:SQLITE_(?:FULL|IOERR|BUSY|CANTOPEN|READONLY|NOMEM)|08|25006|25P03|40P01|53|55P03|57|58|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH)/;
// node-postgres gives these no code.
const OUTAGE_MESSAGES =
  /Connection terminated|not queryable|timeout exceeded when trying to connect|Query read timeout/;

/** The database can't take work now, through no fault of the request. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return OUTAGE_CODES.test(codeOf(error)) || OUTAGE_MESSAGES.test(error.message) || isOutage(error.cause);
}
