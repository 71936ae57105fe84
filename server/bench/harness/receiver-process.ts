// The receiver: counts distinct ids, and verifies both signatures of a sample with code of its own.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { splitMessages } from './http-messages.ts';
import type { Behaviour, Command, Message, Tally } from './receiver-protocol.ts';
import { now } from './time.ts';

const VERIFY_EVERY = 64;
const PROGRESS_EVERY_MS = 5;
const ANSWER = Buffer.from('HTTP/1.1 200 OK\r\nKeep-Alive: timeout=60\r\nContent-Length: 2\r\n\r\nok');

interface Sink extends Behaviour {
  name: string;
  tally: Tally;
  sockets: WeakSet<Socket>;
  progressIsDue?: boolean;
}

const sinks = new Map<string, Sink>();
const endpoints = new Map<string, { sink: Sink; secret: string; ids: Set<string> }>();
const tell = (message: Message) => process.send!(message);

function receive(socket: Socket, head: string, body: Buffer): void {
  const { sink, secret, ids } = endpoints.get(head.slice('POST '.length, head.indexOf(' HTTP/')))!;
  if (sink.hang) return;
  const { tally } = sink;
  const id = /\r\nwebhook-id: (.*)/i.exec(head)![1]!;

  if (!sink.sockets.has(socket)) {
    sink.sockets.add(socket);
    tally.connections++;
  }
  if (ids.size % VERIFY_EVERY === 0) tally[isSigned(head, id, body, secret) ? 'verified' : 'forged']++;

  const answer = () => {
    socket.write(ANSWER);
    if (ids.size === ids.add(id).size) tally.repeats++;
    else countArrival(sink, body);
  };
  if (sink.delayMs) setTimeout(answer, sink.delayMs);
  else answer();
}

function isSigned(head: string, id: string, body: Buffer, secret: string): boolean {
  const timestamp = /\r\nwebhook-timestamp: (.*)/i.exec(head)?.[1];
  const key = Buffer.from(secret.slice('whsec_'.length), 'base64');
  const standard = createHmac('sha256', key).update(`${id}.${timestamp}.`).update(body).digest('base64');
  const ofBody = createHmac('sha256', secret).update(body).digest('hex');
  return head.includes(`v1,${standard}`) && head.includes(`sha256=${ofBody}`);
}

function countArrival(sink: Sink, body: Buffer): void {
  const { tally } = sink;
  tally.arrived++;
  tally.lastArrivalAt = now();
  if (sink.timed)
    tally.latencies.push(tally.lastArrivalAt - Number(/"sentAt":([\d.]+)/.exec(body.toString())![1]));

  if (sink.progressIsDue) return;
  sink.progressIsDue = true;
  setTimeout(() => {
    sink.progressIsDue = false;
    tell({ sink: sink.name, arrived: tally.arrived });
  }, PROGRESS_EVERY_MS);
}

function obey(command: Command): void {
  const { sink: name } = command;
  if (command.type === 'tally') {
    const { tally } = sinks.get(name)!;
    tell({ reply: tally });
    tally.latencies = [];
    return;
  }
  const tally = {
    arrived: 0,
    repeats: 0,
    verified: 0,
    forged: 0,
    connections: 0,
    lastArrivalAt: 0,
    latencies: [],
  };
  const sink = sinks.get(name) ?? { ...command.behaviour, name, tally, sockets: new WeakSet() };
  sinks.set(name, sink);
  for (const [path, secret] of Object.entries(command.secrets))
    endpoints.set(path, { sink, secret, ids: new Set() });
  tell({ reply: null });
}

function serve(socket: Socket): void {
  socket.setNoDelay();
  socket.on(
    'data',
    splitMessages((head, body) => receive(socket, head, body)),
  );
  socket.on('error', () => socket.destroy());
}

async function listen(server: Server): Promise<number> {
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
  return (server.address() as AddressInfo).port;
}

const pem = readFileSync(process.argv[2]!);
process.on('message', obey).on('disconnect', () => process.exit());
tell({
  reply: {
    http: await listen(createServer(serve)),
    https: await listen(createTlsServer({ key: pem, cert: pem }, serve)),
  },
});
