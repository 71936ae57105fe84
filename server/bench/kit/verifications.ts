import { generateSecret, signedRequest } from '@pagedrop/shared/receiver';
import { createVerifier } from '@pagedrop/shared/signing';
import { Webhook } from 'standardwebhooks';

export function eventOfSize(bytes: number): string {
  const envelope = (note: string) => JSON.stringify({ event: 'order.paid', data: { note } });
  return envelope('x'.repeat(bytes - envelope('').length));
}

function callsPerSecond(call: () => unknown, seconds: number): number {
  const start = performance.now();
  let calls = 0;
  for (; performance.now() - start < seconds * 1000; calls++) call();
  return (calls * 1000) / (performance.now() - start);
}

/** Both sides go from bytes to a parsed payload, since `standardwebhooks` does that by default. */
export function verificationRates(bytes: number, seconds: number) {
  const secret = generateSecret();
  const { headers, body } = signedRequest({ secret, body: eventOfSize(bytes) });
  const raw = Buffer.from(body);
  const theirs = new Webhook(secret);
  const ours = createVerifier({ secrets: secret });
  return {
    standardwebhooks: () => callsPerSecond(() => theirs.verify(raw, headers), seconds),
    'createVerifier, then JSON.parse': () =>
      callsPerSecond(() => [ours(raw, headers), JSON.parse(raw.toString()) as unknown], seconds),
  };
}
