import { type Scheme, schemes, type VerifierOptions } from '../signing/index.ts';
import { logFailures, type Report } from './activity.ts';
import type { Handlers, PageDropEvents, UntypedTables } from './handling/handlers.ts';
import type { Database } from './storage/open.ts';

const MIB = 1024 * 1024;
/** PageDrop passes on what its sources take, in an envelope. */
const PAGEDROP_BODY_BYTES = 26 * MIB;

export interface ReceiverOptions<Events = PageDropEvents, Tables = UntypedTables> extends VerifierOptions {
  /** Where the inbox is kept. It can be the application's own database, and its own connection to it. */
  database: Database;
  /** Without any, this process only accepts events and leaves them to another that has handlers. */
  handlers?: Handlers<Events, Tables>;
  /** PageDrop's address. Each delivery's outcome is reported there. */
  receipts?: string;
  /** Keeps this sender's ids apart from others' in one inbox. Default: the scheme's name. */
  provider?: string;
  /** The only path that is served. Default: wherever the receiver is mounted. */
  path?: string;
  /** Default 1 MiB, or what the scheme's sender needs: 26 MiB for PageDrop. */
  maxBodyBytes?: number;
  /** Addresses and CIDRs that may send. The signature is checked all the same. */
  allowFrom?: readonly string[];
  /** Addresses and CIDRs whose `X-Forwarded-For` is believed. */
  trustedProxies?: readonly string[];
  /** Handlers running at once in this process. Default 32. */
  concurrency?: number;
  /** How long one attempt of a handler may take. Default 30. */
  timeoutSeconds?: number;
  /** The delay doubles from the first to the maximum. Defaults: 20 attempts, 1 s, 3,600 s. */
  retry?: { maxAttempts?: number; firstDelaySeconds?: number; maxDelaySeconds?: number };
  /** How long done events are remembered, and so recognised as duplicates. Default 90. */
  retentionDays?: number;
  /** Default: failures go to `console.error`. */
  onActivity?: Report;
}

export type Settings = ReturnType<typeof resolveSettings>;

const DAY_SECONDS = 86_400;

export function resolveSettings(options: Omit<ReceiverOptions, 'handlers'>) {
  const { retry = {}, path } = options;
  const scheme: Scheme = options.scheme ?? schemes.pagedrop;
  if (path !== undefined && !path.startsWith('/')) throw new TypeError('path must start with a slash.');
  return {
    ...options,
    scheme,
    provider: options.provider ?? scheme.name,
    now: options.now ?? Date.now,
    onActivity: options.onActivity ?? logFailures,
    maxBodyBytes: inRange(
      'maxBodyBytes',
      options.maxBodyBytes ??
        scheme.maxBodyBytes ??
        (scheme.name === schemes.pagedrop.name ? PAGEDROP_BODY_BYTES : MIB),
      1,
      2 ** 28,
    ),
    concurrency: Math.floor(inRange('concurrency', options.concurrency ?? 32, 1, 1000)),
    timeoutSeconds: inRange('timeoutSeconds', options.timeoutSeconds ?? 30, 0.001, DAY_SECONDS),
    retentionDays: inRange('retentionDays', options.retentionDays ?? 90, 1, Infinity),
    retry: {
      maxAttempts: inRange('retry.maxAttempts', retry.maxAttempts ?? 20, 1, Infinity),
      firstDelaySeconds: inRange('retry.firstDelaySeconds', retry.firstDelaySeconds ?? 1, 0, DAY_SECONDS),
      maxDelaySeconds: inRange('retry.maxDelaySeconds', retry.maxDelaySeconds ?? 3600, 0, 30 * DAY_SECONDS),
    },
  };
}

function inRange(name: string, value: number, min: number, max: number): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be a number from ${min} to ${max}.`);
}
