import { selectRows } from '../../domain/schema/rows';
import type { OrderLine } from '../../domain/schema/order-tables';
import type { Db } from '../../domain/schema/tables';

/** Why an order is held, with its products' titles and its licences' keys in place of their ids. */
export async function describeHold(db: Db, reason: string, lines: OrderLine[]): Promise<string> {
  const titles = new Map<string, string>();
  for (const { priceId, title, renewal, addOns } of lines) {
    if (renewal) titles.set(renewal.priceId, `support for ${title}`);
    for (const addOn of addOns) titles.set(addOn.priceId, addOn.title);
    titles.set(priceId, title);
  }
  const text = reason.replace(/\bpri_\w+/g, (id) => titles.get(id) ?? 'another item');

  const { id } = lines.flatMap(({ targets }) => targets).find(({ id }) => text.includes(id)) ?? {};
  const licence = id && (await selectRows(db, 'licences', { id }).executeTakeFirst());
  return licence ? text.replace(licence.id, licence.key) : text;
}
