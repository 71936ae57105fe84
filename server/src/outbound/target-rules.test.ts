import { describe, expect, test } from 'vitest';
import { parseTarget } from './target.ts';
import { guardWith } from './testing/loopback.ts';

// The guard is pure: nothing in this file opens a socket or asks DNS.

describe('by default', () => {
  const guard = guardWith();

  test.each([
    'https://example.com/hook?a=1',
    '  HTTPS://Example.COM:443/Hook\n',
    'https://my_app.example/',
    'https://例子.example/',
    'https://not-yet-registered.example',
    'https://localhost.example.com/',
    'https://example.com/@me',
    'https://93.184.215.14/',
    'https://[2606:2800:21f:cb07::1]/',
    'https://[64:ff9b::93.184.215.14]/',
  ])('accepts %j', (url) => {
    expect(guard.refusal(url)).toBeNull();
  });

  test.each(
    [
      ['127.0.0.1', '127.1', '0x7f.1', '2130706433', '0177.0.0.1', '①②⑦.0.0.1', '0.0.0.0'],
      ['localhost', 'LOCALHOST.', 'app.localhost', '[::1]', '[::]', '[::ffff:127.0.0.1]', '[::127.0.0.1]'],
      ['10.1.2.3', '172.16.0.1', '192.168.1.1', '100.64.0.1', '169.254.169.254', '168.63.129.16'],
      ['198.18.0.1', '224.0.0.1', '255.255.255.255', '[fd00::1]', '[fe80::1]', '[ff02::1]'],
      ['[64:ff9b::10.0.0.1]', '[64:ff9b:1::1]', '[2002:7f00:1::]', '[2001::1]', '[4000::1]'],
    ].flat(),
  )('refuses the host %s and names the setting', (host) => {
    expect(guard.refusal(`https://${host}/`)).toMatch(/public addresses.*PAGEDROP_ALLOW_TARGETS/);
  });

  test.each([
    ['http://example.com/', /HTTPS.*PAGEDROP_ALLOW_TARGETS/],
    ['http://93.184.215.14/', /HTTPS/],
    ['http://localhost:9000/', /add localhost to PAGEDROP_ALLOW_TARGETS/],
    ['https://example.com:8443/', /8443 to PAGEDROP_ALLOWED_PORTS/],
    ['https://user:pw@example.com/', /user:password@/],
    ['https://example.com\\@127.0.0.1/', /not a valid/],
    ['https:///example.com/', /not a valid/],
    ['https://example.com:0/', /not a valid/],
    ['ftp://example.com/', /not a valid/],
    ['example.com/hook', /not a valid/],
    ['', /not a valid/],
    ['https://example.com/a\r\nX: y', /control character/],
    [`https://example.com/${'a'.repeat(2029)}`, /2,048/],
  ])('refuses malformed or unsafe URL %#', (url, message) => {
    expect(guard.refusal(url)).toMatch(message);
  });
});

describe('PAGEDROP_ALLOW_TARGETS', () => {
  test.each(['127.0.0.1', '127.0.0.0/8', 'localhost', ' LocalHost '])(
    '%j opens this machine alone',
    (entry) => {
      const guard = guardWith({ allowTargets: [entry] });
      expect(guard.refusal('http://localhost:9000')).toBeNull();
      expect(guard.refusal('http://127.0.0.1:9000')).toBeNull();
      expect(guard.refusal('http://10.0.0.1:9000')).toMatch(/private/);
      expect(guard.refusal('http://example.com')).toMatch(/HTTPS/);
      expect(guard.refusal('https://example.com:8443')).toMatch(/port/);
      expect(guard.refusal('http://a:b@localhost:9000')).toMatch(/user:password/);
    },
  );

  test.each(['::1', '[::1]', '::1/128', 'localhost'])('%s opens [::1]', (entry) => {
    expect(guardWith({ allowTargets: [entry] }).refusal('http://[::1]:9000/')).toBeNull();
  });

  test('a name is exempt wherever it points, and only that name', () => {
    const guard = guardWith({ allowTargets: ['billing.example.com', '*.例子.example'] });
    expect(guard.addressRefusal(parseTarget('http://billing.example.com.:81'), '10.0.0.1')).toBeNull();
    expect(guard.refusal('http://a.例子.example:81')).toBeNull();
    expect(guard.refusal('http://x.billing.example.com')).toMatch(/HTTPS/);
  });

  test('a plain-HTTP name is exempt only while it resolves into an allowed range', () => {
    const guard = guardWith({ allowTargets: ['10.0.0.0/8'] });
    const url = 'http://billing.example.com:8080/';
    expect(guard.refusal(url)).toBeNull();
    expect(guard.addressRefusal(parseTarget(url), '10.4.4.4')).toBeNull();
    expect(guard.addressRefusal(parseTarget(url), '192.168.0.1')).toMatch(/private/);
    expect(guard.addressRefusal(parseTarget(url), '93.184.215.14')).toMatch(/HTTPS/);
  });
});

test('PAGEDROP_ALLOWED_DOMAINS confines every target to whole labels', () => {
  const guard = guardWith({ allowedDomains: ['Example.com', '*.example.org'], allowTargets: ['localhost'] });
  for (const host of ['example.com', 'a.b.example.com.', 'a.example.org']) {
    expect(guard.refusal(`https://${host}/`)).toBeNull();
  }
  for (const host of [
    'badexample.com',
    'example.com.evil.example',
    'example.org',
    '93.184.215.14',
    'localhost',
  ]) {
    expect(guard.refusal(`https://${host}/`)).toMatch(/PAGEDROP_ALLOWED_DOMAINS/);
  }
});

test('PAGEDROP_ALLOWED_PORTS lifts the port rule and no other', () => {
  const guard = guardWith({ allowedPorts: [80, 8443] });
  expect(guard.refusal('https://example.com:8443/')).toBeNull();
  expect(guard.refusal('https://example.com/')).toMatch(/port 80, 8443/);
  expect(guard.refusal('http://example.com/')).toMatch(/HTTPS/);
});

test.each([
  ...['10.0.0.0/33', '10.0.0/8', '10.1', '999.0.0.1', 'localhost:9000', 'http://localhost', '*', 'a b'].map(
    (entry) => [{ allowTargets: [entry] }, 'PAGEDROP_ALLOW_TARGETS'],
  ),
  [{ allowedDomains: ['https://example.com'] }, 'PAGEDROP_ALLOWED_DOMAINS'],
  [{ allowedPorts: [70_000] }, 'PAGEDROP_ALLOWED_PORTS'],
  [{ allowedPorts: [Number.NaN] }, 'PAGEDROP_ALLOWED_PORTS'],
])('the malformed setting %j is named', (rules, setting) => {
  expect(() => guardWith(rules)).toThrow(setting);
});
