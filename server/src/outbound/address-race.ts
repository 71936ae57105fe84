import { isIPv6, type Socket } from 'node:net';

/** A socket on its way to an address; `ready` settles once it is there, or cannot be. */
export interface Opening {
  socket: Socket;
  ready: Promise<unknown>;
}

interface Race {
  addresses: string[];
  open: (address: string) => Opening;
  onFailure: (address: string, error: unknown) => void;
  signal: AbortSignal;
}

const headStartMs = 250;
const maxPerFamily = 4;

/**
 * Gives the first socket that connects, or null if none does. Each address has a head start on the next.
 * Node's `autoSelectFamily` gives an address up when it tries the next, and so fails a host that is merely far away.
 */
export function raceAddresses({ addresses, open, onFailure, signal }: Race): Promise<Socket | null> {
  const waiting = alternateFamilies(addresses);
  const running = new Set<Socket>();
  const { promise, resolve } = Promise.withResolvers<Socket | null>();
  let headStart: NodeJS.Timeout | undefined;

  function end(winner: Socket | null): void {
    clearTimeout(headStart);
    signal.removeEventListener('abort', giveUp);
    for (const socket of running) if (socket !== winner) socket.destroy();
    running.clear();
    resolve(winner);
  }

  function giveUp(): void {
    end(null);
  }

  function startNext(): void {
    clearTimeout(headStart);
    const address = waiting.shift();
    if (address === undefined) {
      if (running.size === 0) giveUp();
      return;
    }
    const { socket, ready } = open(address);
    running.add(socket);
    if (waiting.length > 0) headStart = setTimeout(startNext, headStartMs);
    ready.then(
      () => end(socket),
      (error: unknown) => {
        if (!running.delete(socket)) return;
        socket.destroy();
        onFailure(address, error);
        startNext();
      },
    );
  }

  signal.throwIfAborted();
  signal.addEventListener('abort', giveUp);
  startNext();
  return promise;
}

function alternateFamilies(addresses: string[]): string[] {
  const [first = ''] = addresses;
  const leading = addresses.filter((address) => isIPv6(address) === isIPv6(first));
  const other = addresses.filter((address) => isIPv6(address) !== isIPv6(first));
  return Array.from({ length: maxPerFamily }, (_, index) => [leading[index], other[index]])
    .flat()
    .filter((address) => address !== undefined);
}
