import { generate } from 'selfsigned';

interface Certificate {
  key: string;
  cert: string;
}

async function create(name: string, options: Parameters<typeof generate>[1]): Promise<Certificate> {
  const made = await generate([{ name: 'commonName', value: name }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(0),
    notAfterDate: new Date(Date.now() + 86_400_000),
    ...options,
  });
  return { key: made.private, cert: made.cert };
}

export function createAuthority(): Promise<Certificate> {
  return create('Test authority', { extensions: [{ name: 'basicConstraints', cA: true }] });
}

/** Self-signed unless `ca` is given. */
export function createCertificate(host: string, options: { ca?: Certificate; notAfterDate?: Date } = {}) {
  return create(host, {
    ...options,
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: host }] }],
  });
}
