import { createHmac } from 'node:crypto';
import type { Hmac } from './hmac.ts';

export const hmac: Hmac = (algorithm, key, parts, encoding) => {
  const state = createHmac(algorithm, key);
  for (const part of parts) state.update(part);
  return state.digest(encoding);
};
