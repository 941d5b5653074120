import { displayAddress } from '@aerodeck/module-kit/readers';
import { layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { RowButton } from '../actions/row-button';
import { CustomerLink } from '../customer/customer-link';
import { Section } from '../frame/section';
import styles from './inbox.module.css';
import { ItemFacts } from './item-facts';
import type { Choice } from './remedy-dialog';
import type { InboxItem, InboxList } from './use-inbox';
import { wording } from './wording';

interface InboxSectionProps extends InboxList {
  onChoose(choice: Choice): void;
}

export function InboxSection({ list, count, items, onChoose }: InboxSectionProps): ReactNode {
  const { title, lead, noun, remedies } = wording[list];
  return (
    <Section title={`${title} (${count.toLocaleString('en')})`} lead={lead}>
      <ul className={styles.items}>
        {items.map((item) => (
          <li key={item.id}>
            <div className={layout.spread}>
              <strong>
                <Whose {...item} />
              </strong>
              <div className={layout.actions}>
                {remedies.map((remedy) => (
                  <RowButton
                    key={remedy.action}
                    label={remedy.label}
                    about={`${noun} ${item.id}`}
                    onClick={() => onChoose({ list, item, remedy })}
                  />
                ))}
              </div>
            </div>
            <ItemFacts list={list} item={item} />
          </li>
        ))}
      </ul>
      {count > items.length && (
        <p className={layout.note}>
          These are the first {items.length}. The others follow as you deal with them.
        </p>
      )}
    </Section>
  );
}

function Whose({ customerId, email }: InboxItem): ReactNode {
  if (customerId) return <CustomerLink id={customerId} email={email} />;
  return email ? <span translate="no">{displayAddress(email)}</span> : 'No known customer';
}
