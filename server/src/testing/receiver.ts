import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished } from 'vitest';

export interface Received {
  url: string;
  headers: Record<string, string>;
  body: string;
  /** The event id. */
  id: string;
  json: any;
}

/** Gives a status to answer with, or nothing after taking over the response. */
type Respond = (request: Received, response: ServerResponse) => number | void | Promise<number | void>;

/** A real endpoint on loopback that remembers what it was sent. */
export async function startReceiver(respond: Respond = () => 200) {
  const requests: Received[] = [];
  const server = createServer((request, response) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk: Buffer) => chunks.push(chunk));
    request.on('end', () => {
      const body = Buffer.concat(chunks).toString();
      const headers = request.headers as Received['headers'];
      const received = {
        url: request.url ?? '',
        headers,
        body,
        id: headers['webhook-id'] ?? '',
        json: JSON.parse(body),
      };
      requests.push(received);
      void Promise.resolve(receiver.respond(received, response)).then((status) => {
        if (status) response.writeHead(status).end();
      });
    });
  });
  await once(server.listen(0, '127.0.0.1', 4096), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    requests,
    /** May be replaced during a test. */
    respond,
    async waitFor(count: number): Promise<Received[]> {
      await expect.poll(() => requests.length).toBeGreaterThanOrEqual(count);
      return requests;
    },
  };
  return receiver;
}
