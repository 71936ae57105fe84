import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { createVerifier } from '@pagedrop/shared/signing';

interface Received {
  headers: Record<string, any>;
  body: string;
}

function isAuthentic(secrets: string[], { body, headers }: Received): boolean {
  try {
    return Boolean(createVerifier({ secrets })(body, headers));
  } catch {
    return false;
  }
}

/** A real endpoint on loopback, which a test can break and mend. */
export async function startReceiver() {
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const received = { headers: request.headers, body };
      const isRefused = receiver.secrets.length > 0 && !isAuthentic(receiver.secrets, received);
      const status = isRefused ? 401 : receiver.status;
      if (status === 200) receiver.accepted.push(received);
      response.writeHead(status).end(receiver.answer);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    /** With none, it verifies nothing. */
    secrets: [] as string[],
    status: 200,
    answer: '',
    accepted: [] as Received[],
    [Symbol.dispose]() {
      server.close().closeAllConnections();
    },
  };
  return receiver;
}
