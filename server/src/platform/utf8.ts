/** Text, which may be left in its UTF-8 bytes. Those cost nothing to store or send, and the garbage collector little. */
export type Utf8 = string | Buffer;

/** Says how many bytes that was. There must be room. */
export function writeUtf8(target: Buffer, text: Utf8, at: number): number {
  if (typeof text === 'string') return target.write(text, at);
  target.set(text, at);
  return text.length;
}

/** Joins pieces in a single copy. */
export function joinUtf8(pieces: Utf8[]): Buffer {
  const joined = Buffer.allocUnsafe(pieces.reduce((size, piece) => size + Buffer.byteLength(piece), 0));
  pieces.reduce((at, piece) => at + writeUtf8(joined, piece, at), 0);
  return joined;
}
