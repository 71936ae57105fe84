import { expect } from '@playwright/test';
import { button, expectAccessible, goTo, rowsOf, test } from './support/fixtures.ts';
import { startKit } from './support/pagedrop.ts';

test('the check exposes an endpoint that verifies nothing, and passes the kit', async ({
  page,
  api,
  receiver,
  serverUrl,
}) => {
  const { id, secret } = await api.webhook(receiver.url, { receipts: true });
  await page.goto(`/webhooks/${id}/go-live`);
  await button(page, 'Run check').click();
  await expect(page.getByText('Failed: 4')).toBeVisible();
  await expect(page.getByText('Answer 401 when the header is absent')).toBeVisible();
  await expectAccessible(page);

  await using kit = await startKit(secret, serverUrl);
  await api.patch(`/webhooks/${id}`, { url: kit.url });
  await button(page, 'Run check').click();
  await expect(page.getByText('Failed: 0')).toBeVisible();

  await page.getByRole('link', { name: 'Late events' }).click();
  await expect(page.getByRole('heading', { name: 'Late events' })).toBeInViewport();
  await page.locator('main p a[href^="/manual/receiving"]').last().click();
  await expect(page.getByRole('heading', { name: 'Receiving webhooks' })).toBeAttached();

  await api.publish(1);
  await goTo(page, 'Deliveries');
  await rowsOf(page).filter({ hasText: 'Processed' }).click();
  await expect(page.getByText('The receiver processed this event')).toBeVisible();
});
