import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

export type AddressRange = ReturnType<typeof ipaddr.parseCIDR>;

export const localhostAddresses = ['127.0.0.1', '::1'];

const globalUnicast = ipaddr.parseCIDR('2000::/3');
const nat64 = ipaddr.parseCIDR('64:ff9b::/96');
// Azure serves its host agent to every virtual machine from this address in public space.
const azureHostAgent = '168.63.129.16';

const rangeNames: Record<string, string> = {
  loopback: 'loopback',
  private: 'private',
  uniqueLocal: 'private',
  carrierGradeNat: 'private',
  linkLocal: 'link-local',
  multicast: 'multicast',
};

/** The addresses that a host stands for without asking DNS: a literal's, or those of `localhost`. */
export function fixedAddresses(host: string): string[] | null {
  if (isIP(host)) return [host];
  return /(^|\.)localhost\.?$/.test(host) ? localhostAddresses : null;
}

/** What sort of address this is, in a word, or null if it is public. */
export function nonPublicKind(address: string): string | null {
  let parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv6' && parsed.match(nat64)) {
    parsed = ipaddr.fromByteArray(parsed.toByteArray().slice(12));
  }
  const range = parsed.range();
  if (range !== 'unicast') return rangeNames[range] ?? 'reserved';
  const isPublic =
    parsed.kind() === 'ipv6' ? parsed.match(globalUnicast) : parsed.toString() !== azureHostAgent;
  return isPublic ? null : 'reserved';
}

/** Whether the host itself shows that it is not on the public internet. */
export function isInternalHost(host: string): boolean {
  return isIP(host)
    ? nonPublicKind(host) !== null
    : /^[^.]+\.?$|\.(localhost|internal|local|test)\.?$/.test(host);
}

export function isInRanges(address: string, ranges: AddressRange[]): boolean {
  const parsed = ipaddr.process(address);
  return ranges.some((range) => range[0].kind() === parsed.kind() && parsed.match(range));
}

/** Reads an address or a CIDR. Shorthands such as `10.1` are not taken, since tools disagree on them. */
export function parseRange(text: string): AddressRange | null {
  const [, address = '', bits] = /^\[?([^/\]]+)\]?(?:\/(\d+))?$/.exec(text) ?? [];
  if (!isIP(address)) return null;
  const parsed = ipaddr.process(address);
  const cidr = `${parsed.toString()}/${bits ?? parsed.toByteArray().length * 8}`;
  return ipaddr.isValidCIDR(cidr) ? ipaddr.parseCIDR(cidr) : null;
}
