// What passes between the dispatcher and its sending thread. Both directions go in batches.
import type { TargetRules } from '../outbound/target-rules.ts';
import type { AttemptResult } from '../queue/attempts.ts';

export interface SenderSettings {
  targetRules: TargetRules;
  tenantTargetRules: TargetRules;
  proxyUrl: string | undefined;
}

/** One turn's claims for one webhook. */
export interface WebhookBatch {
  webhookNo: number;
  revision: string;
  /** Its `SendSettings`, as JSON. */
  settings: string;
  /** Nothing starts later than this, by `monotonicNow()`. */
  startBy: number;
  /** Three numbers for each: its ticket, its own number, and its event's place, which an event's deliveries share. */
  deliveries: number[];
}

export interface SendBatch {
  /** Added to `monotonicNow()`, it gives the wall clock's time. */
  clockOffset: number;
  /** From `packEvents`. */
  events: ArrayBuffer;
  webhooks: WebhookBatch[];
}

/** A null result hands the claim back unsent. */
export type Report = [ticket: number, result: AttemptResult | null];

/** The same on every thread. */
export const monotonicNow = (): number => Number(process.hrtime.bigint()) / 1e6;
