import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { remakeIfStale } from './stale.js';

function project() {
  const directory = mkdtempSync(join(tmpdir(), 'pagedrop-stale-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const [source, output, lock] = ['src', 'dist', 'lock'].map((name) => join(directory, name));
  mkdirSync(source);
  const write = (name, content) => writeFileSync(join(source, name), content);
  write('a.ts', 'one');
  const make = vi.fn(() => mkdirSync(output, { recursive: true }));
  return { write, make, output, lock, remake: () => remakeIfStale({ output, inputs: [source], lock }, make) };
}

test('remakes after an input changes or the output is deleted, and only then', async () => {
  const { write, make, output, remake } = project();
  await remake();
  write('a.ts', 'one');
  write('a.test.ts', 'a test is no input');
  await remake();
  expect(make).toHaveBeenCalledTimes(1);

  write('a.ts', 'two');
  await remake();
  rmSync(output, { recursive: true });
  await remake();
  expect(make).toHaveBeenCalledTimes(3);
});

test('a failed build is tried again, and holds no lock', async () => {
  const { make, lock, remake } = project();
  make.mockRejectedValueOnce(new Error('broken'));
  await expect(remake()).rejects.toThrow('broken');
  expect(existsSync(lock)).toBe(false);
  await remake();
  expect(make).toHaveBeenCalledTimes(2);
});

test('waits while a living process holds the lock', async () => {
  const { make, lock, remake } = project();
  writeFileSync(lock, String(process.ppid));
  const waiting = remake();
  expect(make).not.toHaveBeenCalled();
  rmSync(lock);
  await waiting;
  expect(make).toHaveBeenCalledOnce();
});

test('takes over the lock of a process that died', async () => {
  const { make, lock, remake } = project();
  writeFileSync(lock, String(spawnSync(process.execPath, ['--version']).pid));
  await remake();
  expect(make).toHaveBeenCalledOnce();
});
