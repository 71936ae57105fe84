const HEAD_END = Buffer.from('\r\n\r\n');
const CONTENT_LENGTH = /\r\ncontent-length: *(\d+)/i;

/**
 * Returns a socket's `data` listener, which splits the stream into HTTP messages framed by Content-Length.
 * The load generator and the receiver share the machine with the system measured, so they do without
 * node:http and leave it the processor time.
 */
export function splitMessages(onMessage: (head: string, body: Buffer) => void): (chunk: Buffer) => void {
  let held: Buffer[] = [];
  let missing = 0;

  return (chunk) => {
    held.push(chunk);
    missing -= chunk.length;
    if (missing > 0) return;

    const bytes = held.length === 1 ? chunk : Buffer.concat(held);
    let start = 0;
    missing = 0;
    while (start < bytes.length) {
      const headEnd = bytes.indexOf(HEAD_END, start);
      if (headEnd < 0) break;
      const head = bytes.toString('latin1', start, headEnd);
      const bodyStart = headEnd + HEAD_END.length;
      const end = bodyStart + Number(CONTENT_LENGTH.exec(head)?.[1] ?? 0);
      missing = end - bytes.length;
      if (missing > 0) break;
      onMessage(head, bytes.subarray(bodyStart, end));
      start = end;
    }
    held = start < bytes.length ? [bytes.subarray(start)] : [];
  };
}
