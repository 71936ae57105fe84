import { open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';

async function syncToDisk(path: string, flags: string): Promise<void> {
  await using handle = await open(path, flags);
  await handle.sync();
}

/** Gives a finished file its name, so that even after a power cut the name holds all of it or nothing. */
export async function putInPlace(draft: string, file: string): Promise<void> {
  await syncToDisk(draft, 'r+');
  await rename(draft, file);
  // Windows can't sync a directory.
  if (process.platform !== 'win32') await syncToDisk(dirname(file), 'r');
}
