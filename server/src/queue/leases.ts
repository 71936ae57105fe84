/**
 * A lane's leases, which are kept in the lane's own row. Claiming, handing back and checking a lease then write and read
 * no delivery: its row stays as it was until its attempt is recorded.
 */

/** Only the holder of a lease knows both, and so only it can settle the lease. */
export interface LeaseToken {
  leasedUntil: number;
  /** How many attempts came before this one. */
  attempts: number;
}

/** Leases that share a token: the token, then each delivery's number as its distance from the one before. */
type Stored = [leasedUntil: number, attempts: number, ...steps: number[]][];

/** By delivery number. Leases that were taken together share one token object. */
export type Leases = Map<number, LeaseToken>;

export function parseLeases(text: string | null): Leases {
  const leases: Leases = new Map();
  for (const group of JSON.parse(text ?? '[]') as Stored) {
    const token = { leasedUntil: group[0], attempts: group[1] };
    for (let at = 2, no = 0; at < group.length; at++) leases.set((no += group[at]!), token);
  }
  return leases;
}

/** When the first of them runs out, or Infinity if there is none. */
export function firstEndOf(leases: Leases): number {
  let first = Infinity;
  for (const { leasedUntil } of leases.values()) if (leasedUntil < first) first = leasedUntil;
  return first;
}

/** The lane's columns for them. */
export function storeLeases(leases: Leases): { leases: string | null; leaseEndsAt: number | null } {
  if (leases.size === 0) return { leases: null, leaseEndsAt: null };
  const groups: Stored = [];
  let current: LeaseToken | undefined;
  let previous = 0;
  leases.forEach((token, no) => {
    if (token === current) groups.at(-1)!.push(no - previous);
    else {
      groups.push([token.leasedUntil, token.attempts, no]);
      current = token;
    }
    previous = no;
  });
  return { leases: JSON.stringify(groups), leaseEndsAt: firstEndOf(leases) };
}

export const isSameLease = (a: LeaseToken | undefined, b: LeaseToken): boolean =>
  a?.leasedUntil === b.leasedUntil && a.attempts === b.attempts;
