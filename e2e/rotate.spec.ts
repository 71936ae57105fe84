import { expect } from '@playwright/test';
import { button, confirm, expectAccessible, takeSecret, test } from './support/fixtures.ts';

test('a rotation waits for the receiver to prove that it holds the new secret', async ({
  page,
  api,
  receiver,
}) => {
  const { id, secret: oldSecret } = await api.webhook(receiver.url);
  receiver.secrets = [oldSecret];
  await page.goto(`/webhooks/${id}/secret`);
  await button(page, 'Start rotation').click();
  const newSecret = await takeSecret(page);
  expect(await page.content()).not.toContain(newSecret);

  await button(page, 'Run check').click();
  await expect(page.getByText('The latest check did not show')).toBeVisible();
  await expect(button(page, 'Activate new secret')).toBeHidden();
  await expectAccessible(page);

  receiver.secrets = [oldSecret, newSecret];
  await button(page, 'Run check').click();
  await expect(page.getByText('Your receiver holds the new secret')).toBeVisible();
  await button(page, 'Activate new secret').click();
  await button(page, 'Revoke old secret').click();
  await confirm(page, 'Revoke old secret');
  await expect(button(page, 'Start rotation')).toBeVisible();

  Object.assign(receiver, { secrets: [newSecret], accepted: [] });
  await button(page, 'Send test').click();
  await expect.poll(() => receiver.accepted.length).toBe(1);
  expect(receiver.accepted[0].headers['webhook-signature'].split(' ')).toHaveLength(1);
});
