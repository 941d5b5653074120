import type { Row } from '../schema/rows';

interface Asker {
  customer: { id: string };
  person: { id: string };
  role: string;
}

/** Its holder, or someone in the account that owns it. Instructors manage only seats. */
export function isUserOf(licence: Row<'licences'>, { customer, person, role }: Asker): boolean {
  const isManaged =
    licence.ownerId === customer.id && (role !== 'instructor' || licence.kind === 'trainer');
  return isManaged || licence.holderId === person.id;
}
