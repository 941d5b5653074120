import type { Mail } from '../../domain/mail/mail';
import type { Told } from '../../domain/notices/notices';
import type { Shop } from '../../domain/shop';

/** Words the message for turns of one kind, reader and subscription. Null if it has nothing to say. */
export type Writer = (
  shop: Shop,
  first: Told,
  subjectIds: string[],
) => Promise<Omit<Mail, 'to'> | null>;
