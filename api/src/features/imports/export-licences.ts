import { sql } from 'kysely';
import { licenceStatus, selectLicences } from '../../domain/licences/licence-state';
import type { Shop } from '../../domain/shop';
import { writeCsv, writeTime } from '../../platform/spreadsheets/write-csv';
import { columns, type Column } from './columns';

type ExportRow = Record<Column, string | null>;

/** Every licence, oldest first. The file imports again. */
export async function* exportCsv(shop: Shop): AsyncGenerator<string> {
  yield writeCsv([columns]);
  for await (const page of readPages(shop)) {
    yield writeCsv(page.map((row) => columns.map((column) => row[column])));
  }
}

export async function* exportJson(shop: Shop): AsyncGenerator<string> {
  yield '[';
  let separator = '';
  for await (const page of readPages(shop)) {
    yield separator + page.map((row) => JSON.stringify(row)).join(',\n');
    separator = ',\n';
  }
  yield ']\n';
}

async function* readPages(shop: Shop): AsyncGenerator<ExportRow[]> {
  const now = shop.now();
  for (let after = 0; ;) {
    const page = await selectLicences(shop.db)
      .select([
        sql<string | null>`links.price_id`.as('priceId'),
        sql<string | null>`links.state`.as('link'),
      ])
      .where('licences.seq', '>', after)
      .orderBy('licences.seq')
      .limit(2000)
      .execute();
    const last = page.at(-1);
    if (!last) return;
    after = last.seq;

    yield page.map((licence) => {
      // Paddle's quantities leave out a licence whose renewal was stopped.
      const subscriptionId = licence.link === 'renewing' ? licence.subscriptionId : null;
      return {
        key: licence.key,
        email: licence.ownerEmail,
        product: licence.product,
        purchased: writeTime(licence.purchasedAt),
        support_until: writeTime(licence.paidUntil),
        add_ons: licence.addOns.join(' '),
        status: licenceStatus(licence, now),
        holder: licence.holderEmail,
        subscription_id: subscriptionId,
        price_id: subscriptionId && licence.priceId,
        holder_name: licence.holderName,
        class: licence.className,
      };
    });
  }
}
