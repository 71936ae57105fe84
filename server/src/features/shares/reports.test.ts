import { expect, test, vi } from 'vitest';
import { HOUR } from '../../platform/clock.ts';
import { addShare, startSharing } from './testing/sharing.ts';

const FORM = { 'content-type': 'application/x-www-form-urlencoded' };
const BROWSER = { ...FORM, accept: 'text/html', origin: 'null' };

test('a report comes as JSON or from the form, and reaches the owner', async () => {
  const { admin, nobody, received } = await startSharing('share_reported');
  const { id, token, fileId, path } = await addShare(admin);
  const { report } = await nobody.post(`${path}/report`, { reason: 'spam' });
  const file = { fileName: 'report.md', fileKind: 'MARKDOWN' };
  expect(await received(1)).toEqual([
    { shareId: id, token, fileId, ...file, reportId: report.id, reason: 'spam', details: null },
  ]);

  const posted = await nobody.send(
    'POST',
    `${path}/report`,
    'reason=abuse&details=%E5%AD%A3+a%0D%0Ab',
    BROWSER,
  );
  expect(posted.status).toBe(303);
  expect((await nobody.send('GET', posted.headers.get('location'))).text).toContain('has been sent');
  expect((await nobody.send('POST', `${path}/report`, '{"reason":"other"}', FORM)).status).toBe(200);

  const first = await admin.get(`/api/shares/${id}/reports?limit=2`);
  expect(first.reports).toMatchObject([{ reason: 'other' }, { reason: 'abuse', details: '季 a\nb' }]);
  expect(await admin.get(`/api/shares/${id}/reports?limit=2&cursor=${first.nextCursor}`)).toMatchObject({
    reports: [report],
    nextCursor: null,
  });
  expect((await admin.get(`/api/shares/${id}`)).share.reportCount).toBe(3);
});

test('a refused report names the field, and the form keeps what was typed as text', async () => {
  const { admin, nobody, stored } = await startSharing('share_reported');
  const { path } = await addShare(admin, { fileName: '<script>.md' });
  for (const [body, field] of [
    [{ reason: 'boring' }, 'reason'],
    [{ reason: 'spam', details: 'a'.repeat(2001) }, 'details'],
    [{ reason: 'spam', details: '\0' }, 'details'],
  ]) {
    const answer = await nobody.send('POST', `${path}/report`, body);
    expect([answer.status, answer.body.error.issues[0].path]).toEqual([400, field]);
  }
  const form = await nobody.send('POST', `${path}/report`, 'details=</textarea><script>', BROWSER);
  expect(form.status).toBe(400);
  expect(form.text).toContain('&lt;/textarea&gt;&lt;script&gt;</textarea>');
  expect(form.text).not.toContain('<script');
  expect((await nobody.send('POST', '/s/unknown/report', { reason: 'spam' })).body.error.code).toBe(
    'NOT_FOUND',
  );
  expect(await stored()).toBe(0);
});

test('one address is throttled, and another still heard', async () => {
  const app = await startSharing('share_reported');
  const { path } = await addShare(app.admin);
  const report = async (headers?) =>
    (await app.nobody.send('POST', `${path}/report`, { reason: 'spam' }, headers)).status;
  const statuses = await Promise.all(Array.from({ length: 12 }, () => report()));
  expect(statuses.filter((status) => status === 429)).toHaveLength(2);
  expect(await report({ 'x-forwarded-for': '203.0.113.1' })).toBe(200);
  await app.advance(HOUR);
  expect(await report()).toBe(200);
  expect(await app.stored()).toBe(12);
});

test('a report that rolls back raises no event', async () => {
  const { admin, nobody, services, stored } = await startSharing('share_reported');
  const { id, path } = await addShare(admin);
  const write = services.db.write.bind(services.db);
  const failing = vi.spyOn(services.db, 'write').mockImplementation((work) =>
    write(async (tx) => {
      const result = await work(tx);
      if (result?.id?.startsWith('rep_')) throw new Error('failed just before the commit');
      return result;
    }),
  );
  expect((await nobody.send('POST', `${path}/report`, { reason: 'spam' })).status).toBe(500);
  failing.mockRestore();
  expect((await admin.get(`/api/shares/${id}/reports`)).reports).toEqual([]);
  expect(await stored()).toBe(0);
});
