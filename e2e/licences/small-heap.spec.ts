import { expect, test } from '@playwright/test';
import { sheetXml, workbook } from '../../api/src/testing/workbook';
import { startShop } from '../support/shop';

const header = ['key', 'email', 'product', 'purchased', 'support_until'];

test('with a heap of 512 MB, a far stray cell and 490,000 bad rows get short refusals', async () => {
  test.slow();
  const shop = await startShop({ NODE_OPTIONS: '--max-old-space-size=512' });
  async function refusalOf(body: string | Buffer) {
    const answer = await fetch(`${shop.url}/api/admin/licences/import`, {
      method: 'POST',
      headers: { authorization: `Bearer ${shop.adminToken}` },
      body,
    });
    const text = await answer.text();
    expect(answer.status).toBe(422);
    expect(text.length).toBeLessThan(1_000_000);
    return JSON.parse(text);
  }

  try {
    const stray = '<row r="500000"><c r="AX500000"><v>1</v></c></row>';
    expect(await refusalOf(workbook({ Licences: sheetXml([header]) + stray }))).toMatchObject({
      errorCount: 1,
      errors: [{ row: 500_000 }],
    });

    const rows = Array.from({ length: 490_000 }, (_, row) => `K-${row},nobody,nothing,never,never`);
    const { errorCount, errors } = await refusalOf([header, ...rows].join('\n'));
    expect([errorCount, errors.length, errors[0].row]).toEqual([490_000, 1000, 2]);
  } finally {
    await shop.close();
  }
});
