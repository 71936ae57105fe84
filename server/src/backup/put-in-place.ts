import { rename } from 'node:fs/promises';
import { syncContents, syncName } from '../platform/sync-to-disk.ts';

/** Gives a finished file its name, so that even after a power cut the name holds all of it or nothing. */
export async function putInPlace(draft: string, file: string): Promise<void> {
  syncContents(draft);
  await rename(draft, file);
  syncName(file);
}
