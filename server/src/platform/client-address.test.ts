import { expect, test } from 'vitest';
import { clientAddress } from './client-address.ts';

test.for([
  ['203.0.113.77', '203.0.113.77', '203.0.113.0/24'],
  ['::ffff:203.0.113.77', '203.0.113.77', '203.0.113.0/24'],
  ['203.0.113.77:51000', '203.0.113.77', '203.0.113.0/24'],
  ['2001:DB8:1:2:3:4:5:6', '2001:db8:1:2::', '2001:db8:1::/48'],
  ['[2001:db8:1:2::6]:443', '2001:db8:1:2::', '2001:db8:1::/48'],
  ['unknown', '0.0.0.0', '0.0.0.0/24'],
  [undefined, '0.0.0.0', '0.0.0.0/24'],
])('%s is the subscriber %s in %s', ([ip, subscriber, prefix]) => {
  expect(clientAddress(ip)).toMatchObject({ subscriber, prefix });
});
