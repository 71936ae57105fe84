// Events cross to the sending thread in one buffer, and each stays there until its request starts. As objects, they would
// be copied on the way, and again by each garbage collection while they wait.
import { writeUtf8 } from '../platform/utf8.ts';
import type { SentEvent } from '../queue/recent-events.ts';

/** Its number and time, and the lengths of its head and of its data. */
const FIXED_BYTES = 24;

const headOf = ({ id, traceparent, type }: SentEvent) => `${id} ${traceparent ?? ''} ${type}`;

/** Gives the buffer, and each event's place in it by its number. */
export function packEvents(events: Iterable<SentEvent>): {
  buffer: ArrayBuffer;
  places: Map<number, number>;
} {
  const places = new Map<number, number>();
  const distinct: [SentEvent, head: string][] = [];
  let size = 0;
  for (const event of events) {
    if (places.has(event.no)) continue;
    const head = headOf(event);
    places.set(event.no, size);
    distinct.push([event, head]);
    size += FIXED_BYTES + Buffer.byteLength(head) + Buffer.byteLength(event.data);
  }
  const bytes = Buffer.allocUnsafeSlow(size);
  let at = 0;
  for (const [{ no, createdAt, data }, head] of distinct) {
    const headLength = bytes.write(head, at + FIXED_BYTES);
    const dataLength = writeUtf8(bytes, data, at + FIXED_BYTES + headLength);
    at = bytes.writeDoubleLE(no, at);
    at = bytes.writeDoubleLE(createdAt, at);
    at = bytes.writeUInt32LE(headLength, at);
    at = bytes.writeUInt32LE(dataLength, at) + headLength + dataLength;
  }
  return { buffer: bytes.buffer, places };
}

export function unpackEvent(bytes: Buffer, place: number): SentEvent {
  const dataAt = place + FIXED_BYTES + bytes.readUInt32LE(place + 16);
  const head = bytes.toString('utf8', place + FIXED_BYTES, dataAt);
  const afterId = head.indexOf(' ');
  const afterTrace = head.indexOf(' ', afterId + 1);
  return {
    no: bytes.readDoubleLE(place),
    id: head.slice(0, afterId),
    type: head.slice(afterTrace + 1),
    createdAt: bytes.readDoubleLE(place + 8),
    traceparent: head.slice(afterId + 1, afterTrace) || null,
    data: bytes.subarray(dataAt, dataAt + bytes.readUInt32LE(place + 20)),
  };
}
