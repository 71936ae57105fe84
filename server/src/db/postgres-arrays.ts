import { writeUtf8, type Utf8 } from '../platform/utf8.ts';

const TEXT_OID = 25;
const HEADER_BYTES = 20;

/** PostgreSQL's binary form of `text[]`. The text form would have every quote of a JSON body escaped and unescaped. */
export function textArray(items: readonly (Utf8 | null)[]): Buffer {
  const size = items.reduce((total, item) => total + 4 + (item ? Buffer.byteLength(item) : 0), HEADER_BYTES);
  const array = Buffer.allocUnsafe(size);
  let at = 0;
  // Dimensions, whether it has nulls, the type, the length and the first index.
  for (const field of [1, Number(items.includes(null)), TEXT_OID, items.length, 1])
    at = array.writeInt32BE(field, at);
  for (const item of items) {
    const length = item ? writeUtf8(array, item, at + 4) : 0;
    at = array.writeInt32BE(item === null ? -1 : length, at) + length;
  }
  return array;
}

/** JSON spells a list of numbers and nulls as PostgreSQL does, but for the brackets. */
export const numberArray = (items: readonly (number | null)[]): string =>
  `{${JSON.stringify(items).slice(1, -1)}}`;
