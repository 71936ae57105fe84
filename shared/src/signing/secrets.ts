import { VerificationError } from './errors.ts';
import { toBase64 } from './hmac.ts';

/** One secret or several. `undefined` is let through the types so that an unset variable gets a clear error. */
export type Secrets = string | readonly (string | undefined)[] | undefined;

/** `text`: the whole secret as UTF-8. `base64`: the bytes encoded after an optional `whsec_`. */
export type KeyForm = 'text' | 'base64';

/** A PageDrop secret in both forms, decoded once so that signing costs only the HMAC. */
export type SigningKey = Readonly<Record<KeyForm, Uint8Array>>;

const BASE64_SECRET =
  /^(?:whsec_)?((?:[A-Za-z\d+/]{4})*[A-Za-z\d+/]{2}(?:[A-Za-z\d+/]{2}|[A-Za-z\d+/]=?|==)?)$/;

export function generateSecret(): string {
  return `whsec_${toBase64(crypto.getRandomValues(new Uint8Array(32)))}`;
}

export function signingKey(secret: string): SigningKey {
  return { text: decodeKey(secret, 'text'), base64: decodeKey(secret, 'base64') };
}

export function decodeKeys(secrets: Secrets, form: KeyForm): Uint8Array[] {
  const list = [secrets].flat();
  if (list.length === 0) throw new VerificationError('invalid_secret', 'Give at least one secret.');
  return list.map((secret) => decodeKey(secret, form));
}

function decodeKey(secret: string | undefined, form: KeyForm): Uint8Array {
  // A secret read from a file or pasted into a form often brings a line break with it.
  const text = secret?.trim();
  if (!text) throw new VerificationError('invalid_secret', 'A secret is empty or unset.');
  if (form === 'text') return new TextEncoder().encode(text);

  const encoded = BASE64_SECRET.exec(text)?.[1];
  if (!encoded) {
    throw new VerificationError(
      'invalid_secret',
      'A secret must be "whsec_" followed by base64. Copy it whole, without quotes, one secret per entry.',
    );
  }
  return Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
}
