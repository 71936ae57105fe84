// What an attempt gives the queue, and how the log keeps it.
import type { ErrorKind } from '../outbound/error-kinds.ts';
import type { LeaseToken } from './leases.ts';
import { packHeaders, unpackHeaders, type PackedHeaders } from './packed-headers.ts';
import { retryAfterDelay } from './retry-policy.ts';

/** The right to make one attempt. */
export interface Lease extends LeaseToken {
  no: number;
  webhookNo: number;
  eventNo: number;
  createdAt: number;
  orderKey: string | null;
  retries: number | null;
  replay: number;
  /** A probe tests an endpoint that is taken to be down, and uses up none of the delivery's retries. */
  probe: boolean;
}

/** What a lease takes from its delivery's row. */
export const LEASE_COLUMNS = 'no, webhook_no, event_no, created_at, order_key, attempts, retries, replay';
export type Leasable = Omit<Lease, 'leasedUntil' | 'probe'>;

/** A request whose headers were recorded, rather than the version of the settings that made them. */
type SignedRequest = [url: string, timestamp: string, signature: string, bodySignature: string];

/** What few attempts have. */
export interface Extras {
  /** What was sent, if it can't be made again from the event. */
  body?: string;
  /** The answer's body was longer than what is kept of it. */
  truncated?: boolean;
}

/** What happened in an attempt. */
export interface AttemptRecord {
  startedAt: number;
  durationMs: number;
  /** The version of the webhook that made the request. Null if none was made, or that isn't known. */
  request: number | SignedRequest | null;
  status: number | null;
  headers: Record<string, string>;
  preview: string;
  error: { kind: ErrorKind; message: string; unreached?: boolean } | null;
  extras?: Extras;
}

/** What the queue decides by. The rest of the record is text already, made on the thread that had it. */
export interface AttemptResult extends Pick<AttemptRecord, 'startedAt' | 'durationMs' | 'status'> {
  version: number | null;
  error: ErrorKind | null;
  /** No byte of the request reached the endpoint, so the failure says nothing about the event. */
  unreached: boolean;
  /** The wait that the answer asked for, or 0. */
  retryAfterMs: number;
  logged: string;
}

export interface Outcome {
  lease: Lease;
  result: AttemptResult;
}

export const triggers = ['first', 'retry', 'replay'] as const;
type Trigger = (typeof triggers)[number];

export interface Attempt extends AttemptRecord {
  number: number;
  trigger: Trigger;
}

// The log is written for every attempt and read for very few, so a line is a bare array, without its empty end.
type Logged = [
  startedAt: number,
  durationMs: number,
  request: AttemptRecord['request'],
  status: number | null,
  headers: PackedHeaders | Record<string, string>,
  preview?: string,
  error?: AttemptRecord['error'],
  extras?: Extras,
];

export function toResult(record: AttemptRecord & Pick<Extras, 'truncated'>): AttemptResult {
  const { startedAt, durationMs, request, status, headers, preview, error, truncated } = record;
  const extras = truncated ? { ...record.extras, truncated } : record.extras;
  const logged: Logged = [startedAt, durationMs, request, status, packHeaders(headers, startedAt)];
  if (preview || error || extras) logged.push(preview);
  if (error || extras) logged.push(error && { ...error, unreached: undefined });
  if (extras) logged.push(extras);
  return {
    startedAt,
    durationMs,
    status,
    version: typeof request === 'number' ? request : null,
    error: error?.kind ?? null,
    unreached: error?.unreached ?? false,
    retryAfterMs: error ? retryAfterDelay(headers['retry-after'], startedAt + durationMs) : 0,
    logged: JSON.stringify(logged),
  };
}

/** For an attempt of which no request and no answer is known. */
export function bareFailure(kind: ErrorKind, message: string, startedAt: number): AttemptResult {
  const error = { kind, message };
  return toResult({ startedAt, durationMs: 0, request: null, status: null, headers: {}, preview: '', error });
}

/** It is the fault of the template or the event, and says nothing about the endpoint. */
export const templateFailure = (message: string, startedAt: number): AttemptResult =>
  bareFailure('template', message, startedAt);

/** Enough for the longest schedule and some replays. Past it, the first attempt and the latest ones stay. */
const MAX_LOGGED = 110;

export function extendLog(
  log: string,
  lease: Pick<Lease, 'attempts' | 'replay'>,
  result: AttemptResult,
): string {
  const trigger = lease.replay ? triggers.indexOf('replay') : Math.min(lease.attempts, 1);
  const line = `[${trigger},${result.logged.slice(1)}\n`;
  if (lease.attempts < MAX_LOGGED) return log + line;
  const [first, ...later] = log.split(/(?<=\n)/);
  return [first, ...later.slice(2 - MAX_LOGGED), line].join('');
}

/** `attempts` is how many were made, of which the log may have left some out. */
export function readAttemptLog(log: string, attempts: number): Attempt[] {
  const lines = log.split('\n').filter(Boolean);
  return lines.map((line, index) => {
    const [trigger, startedAt, durationMs, request, status, headers, preview = '', error = null, extras] =
      JSON.parse(line) as [number | Trigger, ...Logged];
    return {
      number: index === 0 ? 1 : attempts - lines.length + index + 1,
      trigger: typeof trigger === 'number' ? triggers[trigger]! : trigger,
      startedAt,
      durationMs,
      request,
      status,
      headers: Array.isArray(headers) ? unpackHeaders(headers, startedAt) : headers,
      preview,
      error,
      extras,
    };
  });
}
