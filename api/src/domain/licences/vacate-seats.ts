import { anyOf } from '../../platform/database/sql';
import { queueMail } from '../mail/queue-mail';
import type { Ledger } from '../schema/ledger';
import type { Shop } from '../shop';

interface HeldSeat {
  id: string;
  title: string;
  email: string;
}

/** Takes the holders off their seats, and tells each of them why. */
export async function vacateSeats(
  ledger: Ledger,
  shop: Shop,
  seats: readonly HeldSeat[],
  explain: (title: string) => string[],
): Promise<void> {
  await ledger
    .updateTable('licences')
    .set({ holderEmail: null, holderName: null, className: null })
    .where('id', '=', anyOf(seats.map(({ id }) => id)))
    .execute();
  await queueMail(
    ledger,
    shop,
    seats.map(({ email, title }) => ({
      to: email,
      subject: 'Your seat has been released',
      paragraphs: explain(title),
    })),
  );
}
