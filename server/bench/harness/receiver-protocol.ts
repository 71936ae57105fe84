// What the benchmark and its receiver process say to each other. A sink is a group of endpoints whose
// arrivals are counted together, at the paths `/<sink>/<endpoint>`.

export interface Behaviour {
  /** Answer this late. */
  delayMs?: number;
  /** Never answer. */
  hang?: boolean;
  /** Note how long after its `data.sentAt` each event arrives. */
  timed?: boolean;
}

export interface Tally {
  /** Distinct `webhook-id`s, for each endpoint. */
  arrived: number;
  repeats: number;
  verified: number;
  forged: number;
  connections: number;
  lastArrivalAt: number;
  /** Those since the previous tally. */
  latencies: number[];
}

export type Command =
  | { type: 'expect'; sink: string; behaviour: Behaviour; secrets: Record<string, string> }
  | { type: 'tally'; sink: string };

export interface Ports {
  http: number;
  https: number;
}

export type Message = { reply: Ports | Tally | null } | { sink: string; arrived: number };
