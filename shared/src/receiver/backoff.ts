export interface Backoff {
  firstDelaySeconds: number;
  maxDelaySeconds: number;
}

/** Doubles with each attempt up to the cap, less up to a quarter so that failures don't return in step. */
export function backoffMs(attempt: number, { firstDelaySeconds, maxDelaySeconds }: Backoff): number {
  const seconds = Math.min(firstDelaySeconds * 2 ** Math.min(attempt - 1, 40), maxDelaySeconds);
  return Math.round(seconds * 1000 * (1 - Math.random() / 4));
}
