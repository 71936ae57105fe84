import { Client } from 'undici';
import type { Dial } from './dialer.ts';
import type { Failure } from './failures.ts';
import { tolerateContinue } from './interim.ts';
import type { Target } from './target.ts';

/** One socket, carrying one request at a time. */
export interface Connection {
  readonly origin: string;
  readonly client: Client;
  /** Set while the socket is being opened. */
  dialing: { step: Failure | null; abort: AbortController } | null;
  idle: boolean;
}

const clientOptions: Client.Options = {
  allowH2: false,
  // The exchange keeps the one deadline.
  headersTimeout: 0,
  bodyTimeout: 0,
  // A request written just as the server hangs up is lost. Gunicorn does so after 2 idle seconds without
  // saying so; a server that announces its limit in `Keep-Alive` is believed, less a margin.
  keepAliveTimeout: 1500,
  keepAliveTimeoutThreshold: 2000,
  keepAliveMaxTimeout: 30_000,
};

/**
 * Keeps a stack of idle connections for each origin. Taking one costs the same however many are busy, which
 * is not so in undici's `Pool`, and those that a burst left over sink to the bottom and expire.
 */
export class ConnectionPool {
  readonly #dial: Dial;
  readonly #idle = new Map<string, Connection[]>();

  constructor(dial: Dial) {
    this.#dial = dial;
  }

  take(target: Target): Connection {
    const connection = this.#idle.get(target.origin)?.pop() ?? this.#create(target);
    connection.idle = false;
    return connection;
  }

  release(connection: Connection): void {
    connection.idle = true;
    const stack = this.#idle.get(connection.origin);
    if (stack) stack.push(connection);
    else this.#idle.set(connection.origin, [connection]);
  }

  /** Ends a connection at whatever stage it is. Nothing is written on it afterwards. */
  discard(connection: Connection): void {
    const stack = this.#idle.get(connection.origin);
    if (connection.idle) stack?.splice(stack.indexOf(connection), 1);
    if (stack?.length === 0) this.#idle.delete(connection.origin);
    connection.idle = false;
    connection.dialing?.abort.abort();
    void connection.client.destroy();
  }

  discardIdle(): void {
    for (const connection of [...this.#idle.values()].flat()) this.discard(connection);
  }

  #create(target: Target): Connection {
    const client = new Client(target.origin, {
      ...clientOptions,
      connect: (_options, onDialed) => {
        const dialing: Connection['dialing'] = { step: null, abort: new AbortController() };
        connection.dialing = dialing;
        this.#dial(target, dialing.abort.signal, (step) => (dialing.step = step)).then(
          (socket) => {
            connection.dialing = null;
            onDialed(null, tolerateContinue(socket));
          },
          (error: Error) => onDialed(error, null),
        );
      },
    });
    const connection: Connection = { origin: target.origin, client, dialing: null, idle: false };
    client.on('disconnect', () => {
      if (connection.idle) this.discard(connection);
    });
    return connection;
  }
}
