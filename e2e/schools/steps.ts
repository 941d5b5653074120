import type { Page } from '@playwright/test';

export const classroom = (quantity: number) => ({
  product: 'win-fms-trainer-b738-classroom-annual',
  quantity,
});

export const invoice = {
  company: 'Northfield Flying School',
  address: { line1: 'Hangar 2', city: 'Essen', region: 'NRW', postalCode: '45133', country: 'DE' },
};

export async function fillInvoice(page: Page, purchaseOrder: string) {
  await page.getByLabel('Organisation').fill(invoice.company);
  await page.getByLabel('Street and number').fill(invoice.address.line1);
  await page.getByLabel('Postal code').fill(invoice.address.postalCode);
  await page.getByLabel('Town or city').fill(invoice.address.city);
  await page.getByLabel('Region or state').fill(invoice.address.region);
  await page.getByLabel('Country').selectOption('Germany');
  await page.getByLabel('Purchase order number').fill(purchaseOrder);
}

export const placeOrder = (page: Page) =>
  page.getByRole('button', { name: 'Order and get the invoice' });
