import { expect } from '@playwright/test';
import { button, confirm, expectAccessible, goTo, rowsOf, test } from './support/fixtures.ts';

test('an outage is counted and replayed, and what was skipped is discarded', async ({
  page,
  api,
  receiver,
}) => {
  const { id } = await api.webhook(receiver.url);
  receiver.status = 500;
  const failed = await api.publish(120);
  await api.drained(id);
  await api.patch(`/webhooks/${id}`, { active: false });
  await api.publish(5);
  await api.patch(`/webhooks/${id}`, { active: true });
  receiver.status = 200;

  await page.goto('/failed');
  await expect(page.getByText('120 failed · 5 skipped')).toBeVisible();
  await button(page, 'Replay…').click();
  await expect(button(page, 'Replay 125 deliveries')).toBeVisible();
  await page.getByLabel('Until').fill('2020-01-01T00:00');
  await expect(button(page, 'Replay 0 deliveries')).toBeDisabled();
  await page.getByLabel('Until').fill('');
  await expect(button(page, 'Replay 125 deliveries')).toBeVisible();
  await page.getByLabel('From').press('1');
  await expect(button(page, 'Replay 0 deliveries')).toBeDisabled();
  await page.getByLabel('From').fill('2020-01-01T00:00');
  await page.getByLabel('Skipped while').uncheck();
  await confirm(page, 'Replay 120 deliveries');
  await expect(page.getByText('120 of 120 finished')).toBeVisible();
  await expect(page.getByText('All done.')).toBeVisible();
  expect(receiver.accepted.map(({ headers }) => headers['webhook-id']).toSorted()).toEqual(failed.toSorted());
  await expectAccessible(page);
  await confirm(page, 'Done');

  await goTo(page, 'Skipped 5');
  await expect(rowsOf(page)).toHaveCount(5);
  await button(page, 'Discard…').click();
  await confirm(page, 'Discard 5 deliveries');
  await expect(page.getByText('Nothing here')).toBeVisible();
  expect(receiver.accepted).toHaveLength(120);
});
