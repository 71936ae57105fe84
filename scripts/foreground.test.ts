import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { foreground } from './foreground.js';

test('reports an exit code, and death by a signal as a shell does', async () => {
  expect(await foreground(process.execPath, ['-e', 'process.exit(3)'])).toBe(3);
  expect(await foreground(process.execPath, ['-e', 'process.kill(process.pid, "SIGKILL")'])).toBe(137);
});

test.each(['SIGTERM', 'SIGINT'])('passes %s on, and waits for the program to end', async (signal) => {
  const program = `process.on('${signal}', () => process.exit(7)); console.log('ready'); process.stdin.resume()`;
  const launcher = spawn(process.execPath, [
    '-e',
    `import { foreground } from '${new URL('foreground.js', import.meta.url)}';
     process.exitCode = await foreground(process.execPath, ['-e', process.argv[1]]);`,
    program,
  ]);
  await once(launcher.stdout, 'data');
  launcher.kill(signal);
  expect(await once(launcher, 'exit')).toEqual([7, null]);
});
