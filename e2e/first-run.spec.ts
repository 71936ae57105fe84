import { expect } from '@playwright/test';
import { button, expectAccessible, goTo, rowsOf, takeSecret, test } from './support/fixtures.ts';
import { ADMIN, startNewServer } from './support/pagedrop.ts';

test('from the printed link to a signed share_visited in the history', async ({
  page,
  context,
  receiver,
}) => {
  await using server = await startNewServer();

  await page.goto(new URL(server.url).origin);
  await expect(page.getByText('Open the set-up link')).toBeVisible();
  await page.goto(server.url);
  await page.getByLabel('E-mail address').fill(ADMIN.email);
  await page.getByLabel('Password').fill(ADMIN.password);
  await expectAccessible(page);
  await button(page, 'Create admin').click();

  await page.getByRole('link', { name: 'Add webhook' }).click();
  await page.getByLabel('Endpoint URL').fill(receiver.url);
  await page.getByLabel('share_visited').check();
  await button(page, 'Create webhook').click();
  const secret = await takeSecret(page);
  receiver.secrets = [secret];

  await goTo(page, 'Overview');
  await expect(page.locator('[aria-current=step]')).toContainText('Send it a test event');
  await expectAccessible(page);
  await button(page, 'Send test').click();
  await page.getByRole('link', { name: 'Share a file' }).click();
  const buffer = Buffer.from('\uFEFF# Quarterly report', 'utf16le');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '季度😀.md', mimeType: 'text/markdown', buffer });

  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: '季度😀.md' }).click();
  const share = await opened;
  await expect(share.getByRole('heading', { name: 'Quarterly report' })).toBeVisible();
  await share.close();
  await expect.poll(() => receiver.accepted.length).toBe(2);
  expect(JSON.parse(receiver.accepted[1].body)).toMatchObject({
    event: 'share_visited',
    data: { fileName: '季度😀.md', visitCount: 1 },
  });

  await goTo(page, 'Webhooks');
  await expect(page.getByText('1 of 10 active')).toBeVisible();
  await rowsOf(page).click();
  await page.reload();
  await expect(rowsOf(page)).toHaveText([/Succeeded.*share_visited/, /Succeeded.*webhook_test/]);
  expect(await page.content()).not.toContain(secret);
  await page.goto('about:blank');
});
