import type { Migration } from 'kysely';
import { shop } from './0001-shop';
import { licensing } from './0002-licensing';
import { moduleLoads } from './0003-module-loads';
import { handOffs } from './0004-hand-offs';
import { customers } from './0005-customers';
import { tokens } from './0006-tokens';
import { moduleErrors } from './0007-module-errors';
import { signOuts } from './0008-sign-outs';
import { addresses } from './0009-addresses';
import { billing } from './0010-billing';
import { mail } from './0011-mail';
import { staff } from './0012-staff';
import { search } from './0013-search';
import { money } from './0014-money';
import { members } from './0015-members';
import { courses } from './0016-courses';
import { invoices } from './0017-invoices';
import { downloads } from './0018-downloads';
import { offlineAndHours } from './0019-offline-and-hours';
import { codes } from './0020-codes';
import { retention } from './0021-retention';
import { paddle } from './0022-paddle';
import { health } from './0023-health';

/** They run in the order of their names. A released migration is never changed. */
export const migrations: Record<string, Migration> = {
  '0001-shop': shop,
  '0002-licensing': licensing,
  '0003-module-loads': moduleLoads,
  '0004-hand-offs': handOffs,
  '0005-customers': customers,
  '0006-tokens': tokens,
  '0007-module-errors': moduleErrors,
  '0008-sign-outs': signOuts,
  '0009-addresses': addresses,
  '0010-billing': billing,
  '0011-mail': mail,
  '0012-staff': staff,
  '0013-search': search,
  '0014-money': money,
  '0015-members': members,
  '0016-courses': courses,
  '0017-invoices': invoices,
  '0018-downloads': downloads,
  '0019-offline-and-hours': offlineAndHours,
  '0020-codes': codes,
  '0021-retention': retention,
  '0022-paddle': paddle,
  '0023-health': health,
};
