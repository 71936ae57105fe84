import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { splitMessages } from './http-messages.ts';

const MAX_CONNECTIONS = 256;
const OVERLOAD_PAUSE_MS = 20;

type Exchange = PromiseWithResolvers<[head: string, body: Buffer]> & { request: Buffer };

/** Sends ready-made requests over keep-alive connections, one at a time on each. */
export class LoadClient {
  /** How many requests were answered 503, and sent again. */
  overloads = 0;
  readonly #port: number;
  readonly #connections = new Map<Socket, Exchange | undefined>();
  readonly #waiting: Exchange[] = [];
  #idle: Socket[] = [];
  #closed = false;

  constructor(port: number) {
    this.#port = port;
  }

  /** Resolves once the request is answered 2xx. */
  async send(request: Buffer): Promise<void> {
    while (!this.#closed) {
      const exchange: Exchange = Object.assign(Promise.withResolvers<[string, Buffer]>(), { request });
      const socket = this.#idle.pop() ?? this.#connect();
      if (socket) this.#write(socket, exchange);
      else this.#waiting.push(exchange);

      const [head, body] = await exchange.promise;
      const status = head.slice(9, 12);
      if (status.startsWith('2')) return;
      if (status !== '503')
        throw new Error(`a request was answered ${status}: ${body.toString().slice(0, 300)}`);
      this.overloads++;
      await sleep(OVERLOAD_PAUSE_MS);
    }
    throw new Error('the run is over');
  }

  [Symbol.dispose](): void {
    this.#closed = true;
    for (const socket of this.#connections.keys()) socket.destroy();
  }

  #write(socket: Socket, exchange: Exchange | undefined): void {
    this.#connections.set(socket, exchange);
    if (exchange) socket.write(exchange.request);
    else this.#idle.push(socket);
  }

  #connect(): Socket | undefined {
    if (this.#connections.size >= MAX_CONNECTIONS) return undefined;
    const socket = connect({ host: '127.0.0.1', port: this.#port, noDelay: true });
    const onAnswer = splitMessages((head, body) => {
      this.#connections.get(socket)?.resolve([head, body]);
      this.#write(socket, this.#waiting.shift());
    });
    const onEnd = (cause: unknown) => {
      this.#connections.get(socket)?.reject(new Error('a connection ended before its answer', { cause }));
      this.#connections.delete(socket);
      this.#idle = this.#idle.filter((other) => other !== socket);
    };
    return socket.on('data', onAnswer).on('error', onEnd).on('close', onEnd);
  }
}
