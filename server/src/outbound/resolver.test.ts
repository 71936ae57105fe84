import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { createResolver, machineSources } from './resolver.ts';

const fails = (code) => vi.fn(() => Promise.reject(Object.assign(new Error(code), { code })));
const hangs = () => new Promise(() => {});

function resolverWith(overrides) {
  const sources = {
    hostsFile: async () => '# 127.0.0.9 hooks.test\r\n127.0.0.2\tMachine alias # hooks.test\r\n::1 machine\n',
    ipv4: vi.fn(async () => ['127.0.0.1']),
    ipv6: vi.fn(async () => ['::1']),
    system: vi.fn(async () => ['127.0.0.3']),
    ...overrides,
  };
  return { ...sources, resolve: createResolver(sources) };
}

test('the hosts file comes before DNS', async () => {
  const { resolve, ipv4 } = resolverWith();
  expect(await resolve('machine')).toEqual(['127.0.0.2', '::1']);
  expect(await resolve('alias.')).toEqual(['127.0.0.2']);
  expect(ipv4).not.toHaveBeenCalled();
});

test("the machine's own hosts file is read", async () => {
  expect(await createResolver()('localhost.')).toContain('127.0.0.1');
});

test('a real name server is asked, and one that drops IPv6 queries still gives the address', async () => {
  await using server = createSocket('udp4', (query, { port }) => {
    const question = query.subarray(12, query.indexOf(0, 12) + 5);
    const asksForIpv4 = question.readUInt16BE(question.length - 4) === 1;
    const header = `${query.toString('hex', 0, 2)}81800001000100000000`;
    const record = 'c00c000100010000003c00047f000005';
    if (asksForIpv4)
      server.send(Buffer.from(header + question.toString('hex') + record, 'hex'), port, '127.0.0.1');
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  const dns = new Resolver();
  dns.setServers([`127.0.0.1:${server.address().port}`]);
  expect(await createResolver(machineSources(dns))('my_app.test')).toEqual(['127.0.0.5']);
  dns.cancel();
});

test('a burst of connections shares one look-up of both families', async () => {
  const { resolve, ipv4 } = resolverWith();
  const [first] = await Promise.all([resolve('hooks.test'), resolve('hooks.test')]);
  expect(first).toEqual(['127.0.0.1', '::1']);
  expect(ipv4).toHaveBeenCalledOnce();
});

test('one family is enough', async () => {
  expect(await resolverWith({ ipv6: hangs }).resolve('hooks.test')).toEqual(['127.0.0.1']);
  expect(await resolverWith({ ipv4: fails('ENODATA') }).resolve('hooks.test')).toEqual(['::1']);
});

test('a name that DNS disowns goes to the system, which knows search domains', async () => {
  const { resolve } = resolverWith({ ipv4: fails('ENOTFOUND'), ipv6: fails('ENOTFOUND') });
  expect(await resolve('billing.default')).toEqual(['127.0.0.3']);
});

test("a name that hangs never takes one of the system's threads, and its failure is not remembered", async () => {
  const { resolve, system, ipv4 } = resolverWith({ ipv4: fails('ETIMEOUT'), ipv6: fails('ETIMEOUT') });
  await expect(resolve('hooks.test')).rejects.toThrow('ETIMEOUT');
  expect(system).not.toHaveBeenCalled();
  ipv4.mockResolvedValue(['127.0.0.1']);
  expect(await resolve('hooks.test')).toEqual(['127.0.0.1']);
});
