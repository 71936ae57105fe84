import { expect } from '@playwright/test';
import { button, expectAccessible, rowsOf, test } from './support/fixtures.ts';

test('from "something is failing" to its cause, the signature debugger and a replay', async ({
  page,
  api,
  receiver,
}) => {
  const { id, secret } = await api.webhook(receiver.url);
  await api.publish(1);
  await api.drained(id);
  Object.assign(receiver, { status: 401, answer: '<script>bad signature</script>' });
  const [eventId] = await api.publish(1);
  await api.drained(id);

  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Needs attention' })).toContainText(
    'The endpoint refused the request',
  );
  await page.getByRole('link', { name: 'Inspect' }).click();
  await expect(page.getByRole('heading', { name: 'Billing' })).toBeVisible();
  await rowsOf(page).filter({ hasText: 'Failed' }).click();
  await expect(page.getByText('Usually it has the wrong secret')).toBeVisible();
  await expect(page.getByText('<script>bad signature</script>')).toBeVisible();
  await expectAccessible(page);

  const sent: string[] = [];
  page.on('request', (request) => sent.push(`${decodeURIComponent(request.url())} ${request.postData()}`));
  await page.getByRole('link', { name: 'Debug signature' }).click();
  await page.getByLabel('Signing secret').fill(secret);
  await expect(page.getByText('The signature is valid')).toHaveCount(2);
  const body = page.getByLabel('Body');
  await body.fill(JSON.stringify(JSON.parse(await body.inputValue()), null, 2));
  await expect(page.getByText('The body was reformatted')).toHaveCount(2);
  await expectAccessible(page);

  await page.goBack();
  receiver.status = 200;
  await button(page, 'Replay').click();
  await expect(page.getByText('The endpoint accepted this event')).toBeVisible();
  await expect(page.locator('summary')).toHaveText([/Attempt 2200Replay/, /Attempt 1401First try/]);
  expect(receiver.accepted[1].headers['webhook-id']).toBe(eventId);
  expect(sent.join()).not.toContain(secret.slice('whsec_'.length));
});

test('a delivery that will be retried says when, and can be sent now', async ({ page, api, receiver }) => {
  await api.webhook(receiver.url, { retry: [7200] });
  receiver.status = 503;
  await api.publish(1);
  await page.goto('/deliveries');
  await rowsOf(page).filter({ hasText: 'Retrying' }).click();
  await expect(page.getByText(/Next attempt: in 2 hours/)).toBeVisible();
  receiver.status = 200;
  await button(page, 'Send now').click();
  await expect(page.getByText('The endpoint accepted this event')).toBeVisible();
});
