// Simulated nodes that take turns on a real database, by a clock that only the test moves.
import { startTestApp } from '../../testing/app.ts';
import { addPublisher } from '../../testing/webhook.ts';
import { toResult, type AttemptRecord, type Outcome } from '../attempts.ts';
import type { Claim } from '../claimed-events.ts';
import type { Queue } from '../queue.ts';
import { takeTurn } from '../turn.ts';

export async function startSimulation() {
  const clock = { ms: Date.UTC(2030, 0, 1), now: () => clock.ms };
  const app = await startTestApp({ clock });
  await Promise.all([app.dispatcher.stop(), app.maintenance.stop()]);
  await addPublisher(app.admin);
  return { ...app, clock };
}

/** A status, or a way of giving none. */
export type Reply = number | 'refused' | 'reset';

function failureOf(reply: Reply): AttemptRecord['error'] {
  if (reply === 'refused') return { kind: 'refused', message: '', unreached: true };
  if (reply === 'reset') return { kind: 'connection', message: '' };
  if (reply < 300) return null;
  return {
    kind: reply === 429 ? 'rate_limited' : reply < 500 ? 'client_error' : 'server_error',
    message: '',
  };
}

export class SimulatedNode {
  readonly #queue: Queue;
  sending: Claim[] = [];
  #ended: Outcome[] = [];

  constructor(queue: Queue) {
    this.#queue = queue;
  }

  get idle(): boolean {
    return this.sending.length + this.#ended.length === 0;
  }

  /** `unsent` are claims that it hands back. */
  async turn(ahead = 0, unsent: Claim[] = []) {
    this.sending = this.sending.filter((claim) => !unsent.includes(claim));
    const capacity = {
      leases: (no: number) => this.sending.filter(({ webhookNo }) => webhookNo === no).length,
      roundsAhead: () => ahead,
      admit: (_lane: unknown, wanted: number) => wanted,
    };
    const request = { outcomes: this.#ended.splice(0), unsent, waitFor: [], capacity };
    const turn = await takeTurn(this.#queue, () => request);
    this.sending.push(...turn.claims);
    return turn;
  }

  /** Ends the oldest attempt that is under way. */
  answer(reply: Reply, headers: Record<string, string> = {}): Claim {
    const lease = this.sending.shift()!;
    const result = toResult({
      startedAt: this.#queue.db.clock.now(),
      durationMs: 0,
      request: lease.webhook.version,
      status: typeof reply === 'number' ? reply : null,
      headers,
      preview: '',
      error: failureOf(reply),
    });
    this.#ended.push({ lease, result });
    return lease;
  }
}
