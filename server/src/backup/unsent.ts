/**
 * The server that a backup came from has usually gone on sending since. A webhook without `retry` is promised each event
 * at most once, so what was waiting for it is restored as failed, for somebody to replay or discard.
 */
import { bareFailure, extendLog } from '../queue/attempts.ts';
import { codeOf } from '../queue/states.ts';
import type { Query } from './job.ts';

const CAUSE = 'It was waiting when the restored backup was made, and may have been sent since.';

const SINGLE_ATTEMPT = `select no from webhook where not pull and cast(retry as text) in ('false', '[]')`;
const AFFECTED = `from pending_delivery where webhook_no in (${SINGLE_ATTEMPT})`;

/** Runs on the restored database, once it is migrated. Says how many deliveries that was. */
export async function failUnsent(query: Query, now: number): Promise<number> {
  const [{ count }] = (await query(`select count(*) as count ${AFFECTED}`)) as [{ count: number }];
  const line = extendLog('', { attempts: 0, replay: 0 }, bareFailure('interrupted', CAUSE, now));
  await query(`insert into delivery (no, webhook_no, event_no, workspace_no, created_at, receipt_at, receipt_outcome,
      receipt_detail, delivered_at, attempts, state, error, attempt_log)
    select no, webhook_no, event_no, workspace_no, created_at, receipt_at, receipt_outcome,
      receipt_detail, ${now}, attempts + 1, ${codeOf('failed')}, 'interrupted', attempt_log || '${line}' ${AFFECTED}`);
  await query(`delete ${AFFECTED}`);
  await query(`update lane set failed = failed + pending, pending = 0, in_flight = 0, leases = null, lease_ends_at = null
    where pending > 0 and webhook_no in (${SINGLE_ATTEMPT})`);
  return count;
}
