// What passes between the dispatcher and its sending thread. Both directions go in batches.
import type { TargetRules } from '../outbound/target-rules.ts';
import type { AttemptResult } from '../queue/attempts.ts';
import type { Endpoint } from '../queue/endpoints.ts';

export interface SenderSettings {
  targetRules: TargetRules;
  proxyUrl: string | undefined;
}

export type Destination = Pick<Endpoint, 'url' | 'keys' | 'headers' | 'concurrency'>;

/** One turn's claims for one webhook. */
export interface Parcel extends Destination {
  webhookNo: number;
  leasedUntil: number;
  /** `body` is a position in the shipment's bodies, which an event's deliveries share. */
  deliveries: [ticket: number, no: number, event: string, eventId: string, body: number][];
}

export interface Shipment {
  /** Added to `monotonicNow()`, it gives the queue's time. */
  clockOffset: number;
  bodies: string[];
  parcels: Parcel[];
}

/** A null result hands the claim back unsent. */
export type Report = [ticket: number, result: AttemptResult | null];

/** The same on every thread. */
export const monotonicNow = (): number => Number(process.hrtime.bigint()) / 1e6;
