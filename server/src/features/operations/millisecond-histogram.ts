import type { Metric, Registry } from 'prom-client';
import { SECOND } from '../../platform/clock.ts';

interface Definition {
  name: string;
  help: string;
  /** The upper end of each bucket, ascending. */
  boundsMs: number[];
}

/** A Prometheus histogram in seconds that counts into plain numbers. prom-client's hashes labels on every value. */
export class MillisecondHistogram {
  readonly #boundsMs: number[];
  readonly #counts: number[];
  #sumMs = 0;

  constructor(registry: Registry, { name, help, boundsMs }: Definition) {
    this.#boundsMs = [...boundsMs, Infinity];
    this.#counts = this.#boundsMs.map(() => 0);
    // A registry asks no more of a metric than this.
    const metric = {
      name,
      get: async () => ({ name, help, type: 'histogram', values: this.#samples(name) }),
    };
    registry.registerMetric(metric as unknown as Metric);
  }

  add(ms: number): void {
    let bucket = 0;
    while (ms > this.#boundsMs[bucket]!) bucket++;
    this.#counts[bucket]!++;
    this.#sumMs += ms;
  }

  #samples(name: string) {
    let total = 0;
    const buckets = this.#boundsMs.map((bound, index) => ({
      metricName: `${name}_bucket`,
      labels: { le: bound === Infinity ? '+Inf' : bound / SECOND },
      value: (total += this.#counts[index]!),
    }));
    return [
      ...buckets,
      { metricName: `${name}_sum`, labels: {}, value: this.#sumMs / SECOND },
      { metricName: `${name}_count`, labels: {}, value: total },
    ];
  }
}
