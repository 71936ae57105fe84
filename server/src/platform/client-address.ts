import ipaddr from 'ipaddr.js';

/** Some proxies forward an address with its port, or a word such as "unknown". All such words count as one client. */
function parse(ip = '') {
  const bare = ip.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return ipaddr.process(ipaddr.isValid(bare) ? bare : '0.0.0.0');
}

const firstBytes = (address: ipaddr.IPv4 | ipaddr.IPv6, count: number) =>
  ipaddr.fromByteArray(address.toByteArray().fill(0, count)).toString();

export interface ClientAddress {
  /** The address in one spelling. Never stored, except as a keyed digest. */
  exact: string;
  /** What a throttle counts as one client: an IPv6 subscriber can choose among a whole /64. */
  subscriber: string;
  /** The /24, or the /48 for IPv6. */
  prefix: string;
}

export function clientAddress(ip: string | undefined): ClientAddress {
  const address = parse(ip);
  const exact = address.toString();
  return address.kind() === 'ipv4'
    ? { exact, subscriber: exact, prefix: `${firstBytes(address, 3)}/24` }
    : { exact, subscriber: firstBytes(address, 8), prefix: `${firstBytes(address, 6)}/48` };
}
