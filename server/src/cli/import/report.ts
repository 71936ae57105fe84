// Progress goes to standard error. What the operator must know goes to standard output, to be kept.
import { SECOND } from '../../platform/clock.ts';
import { printable } from '../terminal.ts';
import { LeftBehind, type Note } from './translate.ts';

const KINDS = ['event types', 'applications', 'endpoints'] as const;
type Kind = (typeof KINDS)[number];
export type Outcome = 'created' | 'updated' | 'already there' | 'deleted here since' | 'archived';

export class Report {
  readonly #counts = new Map(KINDS.map((kind) => [kind, new Map<Outcome | 'not copied', number>()]));
  #notes = 0;
  #shownAt = 0;

  get isWhole(): boolean {
    return this.#counts.values().every((counts) => !counts.has('not copied'));
  }

  noteOn(subject: string): Note {
    return (text) => {
      this.#notes++;
      console.log(printable(`Note on ${subject}: ${text}`));
    };
  }

  /** Copies one thing, and tells whether that could be done. Its notes matter only if so. */
  async copy(kind: Kind, subject: string, work: (note: Note) => Promise<Outcome>): Promise<boolean> {
    const notes: string[] = [];
    const outcome = await work((text) => void notes.push(text)).catch((error: unknown) => {
      if (!(error instanceof LeftBehind)) throw error;
      console.log(printable(`NOT COPIED: ${subject}: ${error.message}`));
      return 'not copied' as const;
    });
    if (outcome !== 'not copied') for (const text of notes) this.noteOn(subject)(text);
    const counts = this.#counts.get(kind)!;
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    this.#showProgress();
    return outcome !== 'not copied';
  }

  #showProgress(): void {
    if (Date.now() - this.#shownAt < 2 * SECOND) return;
    this.#shownAt = Date.now();
    const done = [...this.#counts].map(
      ([kind, counts]) => `${kind} ${counts.values().reduce((a, b) => a + b, 0)}`,
    );
    console.error(`So far: ${done.join(', ')}`);
  }

  printSummary(isDryRun: boolean): void {
    console.log(isDryRun ? '\nThis was a dry run, which changed nothing. A real one would give:' : '');
    for (const [kind, counts] of this.#counts) {
      const parts = [...counts].map(([outcome, count]) => `${count} ${outcome}`);
      console.log(`${kind.padEnd(14)}${parts.join(', ') || 'none'}`);
    }
    if (this.#notes > 0 || !this.isWhole) console.log('Read the lines above before you switch over.');
  }
}
