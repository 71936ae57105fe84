import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import type { Behaviour, Command, Message, Ports, Tally } from './receiver-protocol.ts';
import { type ReceiverLink, Sink } from './sink.ts';

export interface Receiver extends AsyncDisposable {
  /** The file for NODE_EXTRA_CA_CERTS. */
  certificate: string;
  sink(options?: Behaviour & { https?: boolean }): Sink;
}

export async function startReceiver(directory: string): Promise<Receiver> {
  const certificate = join(directory, 'receiver.pem');
  const pems = await generate([{ name: 'commonName', value: '127.0.0.1' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  writeFileSync(certificate, `${pems.cert}\n${pems.private}`);

  const child = fork(join(import.meta.dirname, 'receiver-process.ts'), [certificate]);
  const exited = once(child, 'exit');
  const sinks = new Map<string, Sink>();
  const awaitingReply: ((reply: unknown) => void)[] = [];
  child.on('message', (message: Message) => {
    if ('reply' in message) awaitingReply.shift()!(message.reply);
    else sinks.get(message.sink)!.noteArrivals(message.arrived);
  });

  const nextReply = () => new Promise((resolve) => awaitingReply.push(resolve));
  const ask = (command: Command) => {
    child.send(command);
    return nextReply();
  };
  const ports = (await nextReply()) as Ports;

  return {
    certificate,
    sink({ https, ...behaviour } = {}) {
      const sink = String(sinks.size);
      const scheme = https ? 'https' : 'http';
      const link: ReceiverLink = {
        expect: (secrets) => ask({ type: 'expect', sink, behaviour, secrets }),
        tally: () => ask({ type: 'tally', sink }) as Promise<Tally>,
      };
      sinks.set(sink, new Sink(`${scheme}://127.0.0.1:${ports[scheme]}/${sink}`, link));
      return sinks.get(sink)!;
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
    },
  };
}
