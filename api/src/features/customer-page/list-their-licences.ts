import { sql } from 'kysely';
import { describeDevice, readDevices } from '../../domain/licences/devices';
import { selectLicences } from '../../domain/licences/licence-state';
import { readLicencePage, searchWithin } from '../../domain/licences/list-licences';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import type { TheirLicences } from './schemas';

const invoiceCancelled = sql<boolean>`exists (
  select from grants join invoice_lines on invoice_lines.id = line_id
  join invoices on invoices.id = invoice_id
  where licence_id = licences.id and grants.kind = 'licence' and invoices.status = 'cancelled'
)`;

/** The licences that a customer owns and the seats that they hold, each with its devices. */
export async function listTheirLicences(
  shop: Shop,
  customerId: string,
  query: { limit: number; after?: string; search?: string },
): Promise<TheirLicences> {
  const theirs = selectLicences(shop.db).where(
    sql<boolean>`licences.id = any(array(
      select id from licences where owner_id = ${customerId} or holder_id = ${customerId}
    ))`,
  );
  const page = await readLicencePage(shop, await searchWithin(shop, theirs, query), query);
  const ids = page.licences.map(({ id }) => id);
  const rows = await selectRows(shop.db, 'licences', { id: ids })
    .select(invoiceCancelled.as('invoiceCancelled'))
    .execute();
  const now = shop.now();
  const devices = await readDevices(shop.db, ids, now);
  const licences = page.licences.flatMap((licence) =>
    rows
      .filter(({ id }) => id === licence.id)
      .map(({ ownerId, holderId, orderId, source, restriction, invoiceCancelled }) => ({
        ...licence,
        ...{ ownerId, holderId, orderId, source, restriction, invoiceCancelled },
        devices: devices
          .filter(({ licenceId }) => licenceId === licence.id)
          .map((device) => describeDevice(device, now)),
      })),
  );
  return { licences, next: page.next };
}
