import { createReadStream } from 'node:fs';
import { pipeline, Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import splitLines from 'split2';
import { StartupError } from '../platform/startup-error.ts';
import { BATCH_BYTES, decodeBatch, FORMAT, headerSchema, rowsIn, type Batch, type Header } from './format.ts';
import type { Job } from './job.ts';

function unzipInto<Sink extends Writable>(file: string, sink: Sink): Sink {
  const source = createReadStream(file, { highWaterMark: BATCH_BYTES });
  // A failure anywhere destroys the sink with it, so its reader hears of it.
  pipeline(source, createGunzip({ chunkSize: BATCH_BYTES }), sink, () => {});
  return sink;
}

const linesOf = (file: string): AsyncIterable<string> => unzipInto(file, splitLines({ highWaterMark: 2 }));

const damaged = (file: string, cause: string) =>
  new StartupError(
    `${file} is cut short, damaged or not a PageDrop backup (${cause}). Nothing was restored.`,
  );

/** Checks the whole file against its checksum before believing any of it. */
export async function readHeader({ file, signal }: Job): Promise<Header> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done(), signal });
  await finished(unzipInto(file, nowhere)).catch((error: NodeJS.ErrnoException) => {
    throw error.code?.startsWith('Z_') ? damaged(file, error.message) : error;
  });
  for await (const line of linesOf(file)) {
    if (line.startsWith(`{"format":"${FORMAT}"`)) return headerSchema.parse(JSON.parse(line));
    break;
  }
  throw damaged(file, 'it has no header');
}

export async function* readBatches({ file, signal, onProgress }: Job, header: Header): AsyncGenerator<Batch> {
  let lines = 0;
  let done = 0;
  for await (const line of linesOf(file)) {
    signal?.throwIfAborted();
    if (lines++ === 0) continue;
    const batch = decodeBatch(line, header.tables);
    yield batch;
    done += batch.rows.length;
    onProgress?.(done, rowsIn(header));
  }
  if (done !== rowsIn(header)) throw damaged(file, `it holds ${done} of its ${rowsIn(header)} rows`);
}
