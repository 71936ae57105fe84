import { hmac as nobleHmac } from '@noble/hashes/hmac.js';
import { sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Hmac, toBase64 } from './hmac.ts';

const hashes = { sha1, sha256, sha512 };
const encoders = { hex: bytesToHex, base64: toBase64 };

export const hmac: Hmac = (algorithm, key, parts, encoding) => {
  const state = nobleHmac.create(hashes[algorithm], key);
  for (const part of parts) state.update(typeof part === 'string' ? utf8ToBytes(part) : part);
  return encoders[encoding](state.digest());
};
