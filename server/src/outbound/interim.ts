import type { Socket } from 'node:net';

const INTERIM = /^HTTP\/1\.[01] 1\d\d/;
const STATUS_AT = 'HTTP/1.1 '.length;
const ONE = '1'.charCodeAt(0);

/**
 * undici hangs up on a `100 Continue` that it didn't ask for. HTTP allows one, and some servers answer every POST with
 * it. So undici is shown `102`, which it passes over like any other interim answer.
 */
export function tolerateContinue(socket: Socket): Socket {
  const read = socket.read.bind(socket);
  socket.read = (size) => {
    const chunk = read(size) as Buffer | null;
    if (chunk?.[STATUS_AT] === ONE) renumber(chunk);
    return chunk;
  };
  return socket;
}

function renumber(chunk: Buffer): void {
  let at = 0;
  for (const head of chunk.toString('latin1').split(/(?<=\r\n\r\n)/)) {
    if (!INTERIM.test(head)) return;
    if (head.startsWith('100', STATUS_AT)) chunk.write('102', at + STATUS_AT);
    at += head.length;
  }
}
