import type { ListingView } from '@aerodeck/module-kit/storefront';
import { Each, When } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { FactList } from './fact-list';
import styles from './listing.module.css';

/** What the publisher says about a product. */
export function Listing({ listing }: { listing: ListingView }): ReactNode {
  const { name, aircraft, description, features, requirements, questions } = listing;
  return (
    <div className={styles.listing}>
      <Section isShown={description.length} title={`About the ${name}`} note={aircraft}>
        <div className={styles.description}>
          <Each of={description}>{(paragraph) => <p>{paragraph}</p>}</Each>
        </div>
      </Section>
      <Section isShown={features.length} title="What it does">
        <ul className={styles.features}>
          <Each of={features}>
            {({ title, text }) => (
              <li>
                <h3>{title}</h3>
                <p>{text}</p>
              </li>
            )}
          </Each>
        </ul>
      </Section>
      <Section isShown={requirements.length} title="What you need">
        <div className={styles.requirements}>
          <Each of={requirements}>
            {({ title, facts }) => (
              <div>
                <When is={title}>
                  <h3>{title}</h3>
                </When>
                <FactList facts={facts} />
              </div>
            )}
          </Each>
        </div>
      </Section>
      <Section isShown={questions.length} title="Questions">
        <div className={styles.questions}>
          <Each of={questions}>
            {({ question, answer }) => (
              <details>
                <summary>{question}</summary>
                <p>{answer}</p>
              </details>
            )}
          </Each>
        </div>
      </Section>
    </div>
  );
}

interface SectionProps {
  isShown: unknown;
  title: string;
  note?: string;
  children: ReactNode;
}

function Section({ isShown, title, note, children }: SectionProps): ReactNode {
  return (
    <When is={isShown}>
      <section className={styles.section}>
        <div>
          <h2>{title}</h2>
          <When is={note}>
            <p className={styles.note}>{note}</p>
          </When>
        </div>
        {children}
      </section>
    </When>
  );
}
