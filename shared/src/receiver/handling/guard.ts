import { describeError } from '../activity.ts';
import type { Db } from '../storage/schema.ts';
import type { Scope } from '../storage/store.ts';

/** Holds an event back if something later has already taken effect for its key. */
export interface Guard {
  /** What the event is about, such as `order:42`. */
  key: string;
  /** A counter or a time. A lower one than the key has seen is late; an equal one is not. */
  version?: number | Date;
  /** The state that the event would put the key in. Needs `transitions`. */
  state?: string;
  /** For each state, all those that may come after it. A key's first event may bring any state. */
  transitions?: Readonly<Record<string, readonly string[]>>;
}

interface Position {
  version: number | null;
  state: string | null;
}

/** Moves the key on, or returns why the event is held back. The key stays locked until the commit. */
export async function advance({ provider }: Scope, tx: Db, guard: Guard): Promise<string | undefined> {
  const next = positionOf(guard);
  const current = await tx
    .insertInto('webhook_guards')
    .values({ provider, guard_key: guard.key })
    // An update that changes nothing both locks an existing row and returns it.
    .onConflict((conflict) => conflict.columns(['provider', 'guard_key']).doUpdateSet({ provider }))
    .returning(['version', 'state'])
    .executeTakeFirstOrThrow();

  const reason = objection(guard, current, next);
  if (reason) return describeError(`Held back for ${guard.key}: ${reason}.`);
  await tx
    .updateTable('webhook_guards')
    .set({ version: next.version ?? current.version, state: next.state ?? current.state })
    .where('provider', '=', provider)
    .where('guard_key', '=', guard.key)
    .execute();
  return undefined;
}

function objection(
  { version, transitions = {} }: Guard,
  current: Position,
  next: Position,
): string | undefined {
  if (current.version !== null && next.version !== null && next.version < current.version) {
    const show = (value: number) => (version instanceof Date ? new Date(value).toISOString() : value);
    return `version ${show(next.version)} is older than ${show(current.version)}`;
  }
  if (current.state !== null && next.state !== null && !transitions[current.state]?.includes(next.state)) {
    return `"${next.state}" may not follow "${current.state}"`;
  }
  return undefined;
}

// Guards are built from payloads, whose types nobody has checked. A missing field must not switch one off.
function positionOf(guard: Guard): Position {
  const { key, state, transitions } = guard;
  const version = guard.version instanceof Date ? guard.version.getTime() : guard.version;
  if (typeof key !== 'string' || !key) throw new TypeError("A guard's key must be a non-empty string.");
  if ('version' in guard && !(typeof version === 'number' && Math.abs(version) <= Number.MAX_SAFE_INTEGER)) {
    throw new TypeError("A guard's version must be a valid Date, or a number within ±2^53.");
  }
  if (('state' in guard || transitions) && !Object.hasOwn(transitions ?? {}, state ?? '')) {
    throw new TypeError(`A guard's transitions must have an entry for its state, "${state}".`);
  }
  if (version === undefined && state === undefined)
    throw new TypeError('A guard needs a version or a state.');
  return { version: version ?? null, state: state ?? null };
}
