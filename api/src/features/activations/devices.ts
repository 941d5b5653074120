import type { DeviceList } from '@aerodeck/shared-domain';
import { emailOf, type Customer } from '../../domain/customers/customers';
import { describeDevice } from '../../domain/licences/devices';
import { selectRows } from '../../domain/schema/rows';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { notFound } from '../../platform/http/problem';

/** The owner and the holder may both see and free a licence's devices. */
export async function checkUser({ db }: Shop, { id }: Customer, licenceId: string): Promise<void> {
  const licence = await selectRows(db, 'licences', { id: licenceId })
    .where(({ or, eb }) => or([eb('ownerId', '=', id), eb('holderId', '=', id)]))
    .executeTakeFirst();
  if (!licence) throw notFound('licence');
}

export async function listDevices(db: Db, licenceId: string): Promise<DeviceList> {
  const rows = await selectRows(db, 'devices', { licenceId }).orderBy('activatedAt').execute();
  const { holder } = await db
    .selectFrom('licences')
    .select(emailOf('holderId').as('holder'))
    .where('id', '=', licenceId)
    .executeTakeFirstOrThrow();
  return { holder, devices: rows.map(describeDevice) };
}
