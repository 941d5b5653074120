import { anyOf } from '../../platform/database/sql';
import type { Db } from '../schema/tables';

/** Gives the spelling that an owner's class already has, or keeps this one as its first. */
export type ClassSpeller = (ownerId: string, name: string) => string;

/** So that `class b` joins `Class B`. Classes that are stored under both spellings stay apart. */
export async function readClassSpeller(db: Db, ownerIds: string[]): Promise<ClassSpeller> {
  const stored = await db
    .selectFrom('licences')
    .select(['ownerId', 'className'])
    .distinct()
    .where('ownerId', '=', anyOf(ownerIds))
    .where('className', 'is not', null)
    .$narrowType<{ className: string }>()
    .execute();
  const exact = new Set(stored.map(({ ownerId, className }) => `${ownerId} ${className}`));
  const spellings = new Map<string, string>();
  const spell: ClassSpeller = (ownerId, name) => {
    const key = `${ownerId} ${name.normalize('NFKC').toLowerCase()}`;
    const first = spellings.get(key) ?? name;
    spellings.set(key, first);
    return exact.has(`${ownerId} ${name}`) ? name : first;
  };
  for (const { ownerId, className } of stored) spell(ownerId, className);
  return spell;
}

/** The class that an owner means by a name, if a name is given. */
export async function spellClass(db: Db, ownerId: string, name = ''): Promise<string> {
  return name && (await readClassSpeller(db, [ownerId]))(ownerId, name);
}
