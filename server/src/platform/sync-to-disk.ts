import { closeSync, fsyncSync, openSync } from 'node:fs';
import { dirname } from 'node:path';

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  fsyncSync(descriptor);
  closeSync(descriptor);
}

export const syncContents = (file: string): void => sync(file, 'r+');

export function syncName(file: string): void {
  // Windows can't sync a directory.
  if (process.platform !== 'win32') sync(dirname(file), 'r');
}
