import { hmac } from '#hmac';
import type { Content } from './hmac.ts';
import type { SigningKey } from './secrets.ts';

/** The value of `X-PageDrop-Signature`. */
export function signBody(key: SigningKey, body: Content): string {
  return `sha256=${hmac('sha256', key.text, [body], 'hex')}`;
}

/** One entry of `webhook-signature` (Standard Webhooks 1.0.0). Separate several with a space. */
export function signStandard(key: SigningKey, id: string, timestampSeconds: number, body: Content): string {
  return `v1,${hmac('sha256', key.base64, [`${id}.${timestampSeconds}.`, body], 'base64')}`;
}
