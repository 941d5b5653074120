import type { DeviceList } from '@aerodeck/shared-domain';
import type { FastifyRequest } from 'fastify';
import { emailOf } from '../../domain/customers/customers';
import { describeDevice } from '../../domain/licences/devices';
import { selectRows } from '../../domain/schema/rows';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { notFound } from '../../platform/http/problem';

/** The holder and the account that owns it may both see and free a licence's devices. */
export async function checkUser(
  { db }: Shop,
  { customer, person, role }: Pick<FastifyRequest, 'customer' | 'person' | 'role'>,
  licenceId: string,
): Promise<void> {
  const licence = await selectRows(db, 'licences', { id: licenceId }).executeTakeFirst();
  const isManaged =
    licence?.ownerId === customer.id && (role !== 'instructor' || licence.kind === 'trainer');
  if (!isManaged && licence?.holderId !== person.id) throw notFound('licence');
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
