import { expect } from '@playwright/test';
import { apiOver } from './support/api.ts';
import { goTo, newEmail, rowsOf, signIn, test } from './support/fixtures.ts';
import { ADMIN, PASSWORD } from './support/pagedrop.ts';

test("a member sees nothing of another's, even in the tab where the other's session ran out", async ({
  page,
  api,
  request,
  receiver,
  expectedErrors,
}) => {
  expectedErrors.push(/status of (401|404)/);
  const { id } = await api.webhook(receiver.url);
  await api.publish(1);
  await api.post('/shares', { fileName: 'private.md', content: 'Private' });
  const [delivery] = (await api.get('/deliveries')).deliveries;
  const other = newEmail();
  await apiOver(request).post('/auth/login', ADMIN);
  await apiOver(request).post('/users', { email: other, password: PASSWORD });

  await page.goto('/shares');
  await expect(rowsOf(page)).toContainText('private.md');
  await api.post('/auth/logout');
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();

  // With the list's answer held back, only what the tab remembers could be shown.
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route(/shares\.list/, (route) => released.then(() => route.continue()));
  await signIn(page, other);
  await expect(page.getByRole('heading', { name: 'Shares' })).toBeVisible();
  expect(await page.content()).not.toContain('private.md');
  release();
  await expect(page.getByText('Nothing is shared yet')).toBeVisible();

  await goTo(page, 'Deliveries');
  await expect(page.getByText('No deliveries yet')).toBeVisible();
  await goTo(page, 'Audit trail');
  await expect(rowsOf(page)).toHaveText([/User added/]);
  await expect(page.getByRole('link', { name: 'Users' })).toBeHidden();
  for (const path of [`/webhooks/${id}`, `/deliveries/${delivery.id}`]) {
    await page.goto(path);
    await expect(page.getByText('Nothing is here')).toBeVisible();
  }
  await page.goto('/users');
  await expect(page.getByText('Only admins manage users')).toBeVisible();
});
