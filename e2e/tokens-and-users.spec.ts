import { expect } from '@playwright/test';
import {
  button,
  confirm,
  expectAccessible,
  goTo,
  newEmail,
  rowsOf,
  signIn,
  takeSecret,
  test,
} from './support/fixtures.ts';
import { ADMIN, PASSWORD } from './support/pagedrop.ts';

test('a token works until it is revoked, and both show in the audit trail', async ({
  page,
  member,
  request,
}) => {
  await page.goto('/tokens');
  await button(page, 'Create token').click();
  await page.getByLabel('Name').fill('Nightly build');
  await confirm(page, 'Create');
  const secret = await takeSecret(page);
  const statusWithToken = async () =>
    (await request.get('/api/shares', { headers: { authorization: `Bearer ${secret}` } })).status();
  expect(await statusWithToken()).toBe(200);

  await button(page, 'Revoke').click();
  await confirm(page, 'Revoke');
  await expect(page.getByText('No bot tokens yet')).toBeVisible();
  expect(await statusWithToken()).toBe(401);
  await goTo(page, 'Audit trail');
  await expect(rowsOf(page)).toContainText(['Token revoked', 'Token created', member.email]);
});

test('an admin adds and suspends a user, who then changes their password', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const email = newEmail();
  await page.goto('/users');
  await signIn(page, ADMIN.email);
  await button(page, 'Add user').click();
  await page.getByLabel('E-mail address').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await confirm(page, 'Create');
  const row = rowsOf(page).filter({ hasText: email });
  await row.getByRole('button', { name: 'Suspend' }).click();
  await confirm(page, 'Suspend');
  await expect(row).toContainText('Suspended');
  await expectAccessible(page);

  await button(page, 'Sign out').click();
  await signIn(page, email);
  await goTo(page, 'Webhooks');
  await expect(page.getByText('An admin suspended your webhooks')).toBeVisible();
  await goTo(page, 'Settings');
  await expect(page.getByText('203.0.113.7')).toBeVisible();
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('a different password');
  await button(page, 'Change password').click();
  await expect(page.getByText('Your password is changed.')).toBeVisible();

  await button(page, 'Sign out').click();
  await signIn(page, email);
  await expect(page.getByRole('alert')).toContainText('the password is wrong');
  await expectAccessible(page);
  await signIn(page, email, 'a different password');
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
});
