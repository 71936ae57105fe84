import { expect } from '@playwright/test';
import { button, confirm, expectAccessible, rowsOf, test } from './support/fixtures.ts';

test('a dropped file shows its visits and reports, expires, and is deleted', async ({
  page,
  api,
  request,
}) => {
  await page.goto('/shares');
  const dataTransfer = await page.evaluateHandle(`{
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Notes'], '<b>notes.txt'));
    transfer;
  }`);
  await page.getByTestId('drop-zone').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('<b>notes.txt is shared')).toBeVisible();

  const [{ url }] = (await api.get('/shares')).shares;
  await request.get(url);
  await request.post(`${url}/report`, { form: { reason: 'spam', details: '<img src=x>' } });
  await expect(rowsOf(page)).toContainText('1 report');
  await button(page, /^Expiry and reports/).click();
  await expect(page.getByRole('dialog')).toContainText('1, by 1 visitor');
  await expect(page.getByText('<img src=x>')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Expires').fill('2099-01-01T12:00');
  await confirm(page, 'Save');
  await expect(rowsOf(page)).toContainText(/in [\d,]+ days/);

  await button(page, /^Delete/).click();
  await confirm(page, 'Delete');
  await expect(page.getByText('Nothing is shared yet')).toBeVisible();
  expect((await request.get(url)).status()).toBe(404);
});
