import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { withLock } from './lock.js';

const NOT_AN_INPUT = /^(node_modules|dist|testing|\..*|.*\.test\.tsx?)$/;

/**
 * Calls `make` unless the directory `output` was made from the present content of `inputs`.
 * The record of that lives in `output`, so it goes whenever `output` is deleted or emptied.
 * @param {{ output: string, inputs: string[], lock: string }} step @param {() => unknown} make
 */
export async function remakeIfStale({ output, inputs, lock }, make) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) {
    hash.update(`${relative(output, file)}\0`).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const record = join(output, '.made-from');
  const isFresh = () => existsSync(record) && readFileSync(record, 'utf8') === digest;

  if (isFresh()) return;
  await withLock(lock, async () => {
    if (isFresh()) return;
    await make();
    writeFileSync(record, digest);
  });
}

/** @param {string} path @returns {string[]} */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !NOT_AN_INPUT.test(name))
    .flatMap((name) => filesIn(join(path, name)));
}
