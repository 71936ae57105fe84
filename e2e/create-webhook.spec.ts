import { expect } from '@playwright/test';
import { button, confirm, expectAccessible, goTo, signIn, takeSecret, test } from './support/fixtures.ts';

test('faults show at their fields, and the secret is shown once and can be copied over plain HTTP', async ({
  page,
  member,
  api,
  receiver,
  serverUrl,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await page.goto(`${serverUrl.replace('127.0.0.1', 'pagedrop.test')}/webhooks/new`);
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await signIn(page, member.email);

  await button(page, 'Create webhook').click();
  await expect(page.getByText('Choose at least one event.')).toBeVisible();
  const url = page.getByLabel('Endpoint URL');
  await url.fill(receiver.url.replace('//', '//user:password@'));
  await page.getByLabel('All events').check();
  await button(page, 'Create webhook').click();
  await expect(url).toHaveAccessibleDescription(/password/);
  await expect(url).toBeFocused();

  await url.fill(` ${receiver.url} `);
  await page.getByText('Advanced').click();
  await page.getByLabel('Concurrency').fill('9999');
  await expectAccessible(page);
  await page.getByText('Advanced').click();
  await button(page, 'Create webhook').click();
  await expect(page.getByLabel('Concurrency')).toBeFocused();
  await page.getByLabel('Concurrency').fill('4');
  await button(page, 'Create webhook').click();

  await button(page, 'Copy secret').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  const secret = await takeSecret(page);
  expect(secret).toMatch(/^whsec_[\w+/]{43}=$/);

  await goTo(page, 'Signature debugger');
  await page.getByLabel('Body').press('ControlOrMeta+v');
  await expect(page.getByLabel('Body')).toHaveValue(secret);
  await page.goBack();
  await expect(page.getByText('Nothing has been delivered yet')).toBeVisible();
  expect(await page.content()).not.toContain(secret);
  expect(await page.evaluate('JSON.stringify([localStorage, sessionStorage, history.state])')).not.toContain(
    secret,
  );
  expect((await api.get('/overview')).webhooks).toMatchObject([
    { url: receiver.url, events: ['*'], retry: true, concurrency: 4 },
  ]);
});

test('settings keep a stored header, and pausing and deleting ask first', async ({ page, api, receiver }) => {
  const { id } = await api.webhook(receiver.url, { headers: { 'X-Team': 'billing' } });
  await page.goto(`/webhooks/${id}/settings`);
  await page.getByText('Advanced').click();
  await button(page, 'Add header').click();
  await page.getByLabel('Header name').last().fill('X-Region');
  await page.getByLabel('Header value').last().fill('eu');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await button(page, 'Send test').click();
  await expect
    .poll(() => receiver.accepted)
    .toMatchObject([{ headers: { 'x-team': 'billing', 'x-region': 'eu' } }]);

  await button(page, 'Pause').click();
  await confirm(page, 'Pause');
  await expect(button(page, 'Send test')).toBeDisabled();
  await button(page, 'Resume').click();
  await expect(button(page, 'Send test')).toBeEnabled();

  await button(page, 'Delete webhook').click();
  await confirm(page, 'Cancel');
  await expect(button(page, 'Delete webhook')).toBeFocused();
  await page.keyboard.press('Enter');
  await confirm(page, 'Delete');
  await expect(page.getByText('No webhooks yet')).toBeVisible();
});

test('past the limit on active webhooks, a new one starts paused', async ({ page, api, receiver }) => {
  for (let made = 0; made < 10; made++) await api.post('/webhooks', { url: receiver.url, events: ['*'] });
  await page.goto('/webhooks/new');
  await expect(page.getByText('10 webhooks are active, which is the limit')).toBeVisible();
  await page.getByLabel('Endpoint URL').fill(receiver.url);
  await page.getByRole('checkbox', { name: 'share_visited' }).check();
  await button(page, 'Create paused').click();
  await takeSecret(page);
  await expect(page.getByText('This webhook is paused')).toBeVisible();
});
