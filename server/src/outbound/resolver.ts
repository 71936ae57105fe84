import { lookup, Resolver } from 'node:dns/promises';
import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { codeOf } from '../platform/error-code.ts';

/** Gives the addresses of a host name, or rejects. */
export type Resolve = (host: string) => Promise<string[]>;

interface NameSources {
  hostsFile: () => Promise<string>;
  ipv4: Resolve;
  ipv6: Resolve;
  system: Resolve;
}

// Some name servers drop the queries of one family. IPv4 is worth the longer wait: many senders have no IPv6.
const waitForIpv6Ms = 50;
const waitForIpv4Ms = 2000;
const cacheMs = 5000;
const unknownToDns = new Set(['ENOTFOUND', 'ENODATA', 'EREFUSED', 'ECONNREFUSED', 'EBADNAME']);

export function machineSources(dns = new Resolver({ timeout: 1500, tries: 2 })): NameSources {
  return {
    hostsFile: () => readFile('/etc/hosts', 'utf8').catch(() => ''),
    ipv4: (host) => dns.resolve4(host),
    ipv6: (host) => dns.resolve6(host),
    system: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
  };
}

/**
 * The system's resolver runs on a few threads, which a few hanging names would fill. So names go to the hosts
 * file and then to DNS, which takes no thread. The system is asked only about those that DNS promptly
 * disowns, for the sake of search domains and mDNS.
 */
export function createResolver(sources: NameSources = machineSources()): Resolve {
  const recent = new LRUCache<string, Promise<string[]>>({ max: 10_000, ttl: cacheMs });

  async function resolve(host: string): Promise<string[]> {
    const listed = listedAddresses(await sources.hostsFile(), host.replace(/\.$/, ''));
    if (listed.length > 0) return listed;
    try {
      return await bothFamilies(sources.ipv4(host), sources.ipv6(host));
    } catch (error) {
      if (unknownToDns.has(codeOf(error)) || !host.includes('.')) return sources.system(host);
      throw error;
    }
  }

  return (host) => {
    let addresses = recent.get(host);
    if (!addresses) {
      addresses = resolve(host);
      recent.set(host, addresses);
      addresses.catch(() => recent.delete(host));
    }
    return addresses;
  };
}

function listedAddresses(hostsFile: string, host: string): string[] {
  return hostsFile.split('\n').flatMap((line) => {
    const [address = '', ...names] = line.replace(/#.*/, '').trim().toLowerCase().split(/\s+/);
    return names.includes(host) && isIP(address) ? [address] : [];
  });
}

async function bothFamilies(ipv4: Promise<string[]>, ipv6: Promise<string[]>): Promise<string[]> {
  const within = (ms: number, query: Promise<string[]>) =>
    Promise.race([query.catch(() => []), delay(ms, [], { ref: false })]);
  return Promise.any([
    ipv4.then(async (found) => [...found, ...(await within(waitForIpv6Ms, ipv6))]),
    ipv6.then(async (found) => [...(await within(waitForIpv4Ms, ipv4)), ...found]),
  ]).catch(() => ipv4);
}
