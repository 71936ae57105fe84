import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { SECOND } from '../platform/clock.ts';

const MAX_BYTES = 128 * 1024 * 1024;
const MAX_MS = 10 * SECOND;
const MAX_SILENCE_MS = 250;

function discardRest(body: IncomingMessage, then: () => void): void {
  const endsAt = performance.now() + MAX_MS;
  let bytes = 0;
  const silence = setTimeout(stop, MAX_SILENCE_MS);
  function onData(chunk: Buffer) {
    if ((bytes += chunk.length) > MAX_BYTES || performance.now() > endsAt) stop();
    else silence.refresh();
  }
  function stop() {
    clearTimeout(silence);
    body.off('data', onData).off('end', stop);
    then();
  }
  body.on('data', onData).on('end', stop).resume();
}

/** Many clients hear no answer until they have sent their whole body. Refused early, they would see only a broken pipe. */
export function finishReadingBeforeRefusing(app: FastifyInstance): void {
  app.addHook('onSend', ({ raw, headers }, reply, payload, done) => {
    const isUnread = reply.statusCode >= 400 && !raw.complete && !raw.destroyed;
    if (!isUnread || Number(headers['content-length']) > MAX_BYTES) return done(null, payload);
    discardRest(raw, () => done(null, payload));
  });
}
