/**
 * Order per key. On an ordered webhook, the pending deliveries of one key form a line. Exactly one of a line, its head,
 * is due or in flight; the rest have no due time, so claims never see them, however many they are.
 */
import type { Transaction } from '../db/database.ts';
import { statement } from '../db/statement.ts';

export interface Place {
  webhookNo: number;
  line: string | null;
}

type Line = Place & { line: string };

const selectFirstOfLine = statement(
  { webhookNo: 'int', line: 'text' },
  'select no, webhook_no, line from delivery where webhook_no = :webhookNo and line = :line order by webhook_no, no limit 1',
).returning<Line & { no: number }>();

const makeDue = statement({ no: 'int', dueAt: 'int' }, 'update delivery set due_at = :dueAt where no = :no');

const nameOf = ({ webhookNo, line }: Place) => `${webhookNo} ${line}`;
const inLine = <P extends Place>(place: P): place is P & Line => place.line !== null;

/** Takes the due time from each newcomer that must wait for another. They are given oldest first, not yet stored. */
export async function joinLines(
  tx: Transaction,
  newcomers: (Place & { dueAt: number | null })[],
): Promise<void> {
  const firsts = new Map<string, (typeof newcomers)[number] & Line>();
  for (const newcomer of newcomers.filter(inLine)) {
    const name = nameOf(newcomer);
    if (firsts.has(name)) newcomer.dueAt = null;
    else firsts.set(name, newcomer);
  }
  for (const occupied of await tx.sql.each(selectFirstOfLine, [...firsts.values()])) {
    firsts.get(nameOf(occupied))!.dueAt = null;
  }
}

/** Gives a new head to the lines whose heads have just left. */
export async function advanceLines(tx: Transaction, left: Place[], now: number): Promise<void> {
  const heads = await tx.sql.each(selectFirstOfLine, left.filter(inLine));
  await tx.sql.each(
    makeDue,
    heads.map(({ no }) => ({ no, dueAt: now })),
  );
}
