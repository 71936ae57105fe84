import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateSecret, signingKey, signStandard } from '@pagedrop/shared/signing';
import { startPostgres } from '../../../scripts/postgres.ts';
import { LoadClient } from '../harness/load-client.ts';
import { eventOfSize } from './verifications.ts';

export type Design = 'plain' | 'express' | 'http' | 'handling';

const CONNECTIONS = 64;
const secret = generateSecret();
const key = signingKey(secret);
const body = eventOfSize(1024);

function signedPost(id: string): Buffer {
  const timestamp = Math.floor(Date.now() / 1000);
  return Buffer.from(
    `POST / HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\ncontent-length: ${body.length}\r\n` +
      `webhook-id: ${id}\r\nwebhook-timestamp: ${timestamp}\r\n` +
      `webhook-signature: ${signStandard(key, id, timestamp, body)}\r\n\r\n${body}`,
  );
}

/** Sends distinct events as fast as they are answered, and checks that each is in the table afterwards. */
export async function acknowledgementRate(design: Design, engine: 'SQLite' | 'PostgreSQL', seconds: number) {
  await using cleanup = new AsyncDisposableStack();
  const folder = cleanup.use(await mkdtempDisposable(join(tmpdir(), 'pagedrop-bench-')));
  const postgres = engine === 'PostgreSQL' ? await startPostgres({ fsync: true }) : undefined;
  cleanup.defer(() => postgres?.stop());

  const env = {
    ...process.env,
    DESIGN: design,
    SECRET: secret,
    DATABASE: postgres?.url ?? join(folder.path, 'inbox.db'),
  };
  const child = fork(join(import.meta.dirname, 'receiver-process.ts'), { env });
  const exit = once(child, 'exit');
  cleanup.defer(async () => {
    child.kill();
    await exit;
  });
  const [port] = (await once(child, 'message')) as [number];
  const client = cleanup.use(new LoadClient(port));

  let sent = 0;
  async function rateOver(milliseconds: number): Promise<number> {
    const [start, before] = [performance.now(), sent];
    const sender = async () => {
      while (performance.now() - start < milliseconds) {
        await client.send(signedPost(`evt_${String(sent++).padStart(12, '0')}`));
      }
    };
    await Promise.all(Array.from({ length: CONNECTIONS }, sender));
    return ((sent - before) * 1000) / (performance.now() - start);
  }
  await rateOver((seconds * 1000) / 3);
  const rate = await rateOver(seconds * 1000);

  child.send('count');
  const [stored] = (await once(child, 'message')) as [number];
  if (stored !== sent) throw new Error(`${design} acknowledged ${sent} events, but stored ${stored}.`);
  return rate;
}
