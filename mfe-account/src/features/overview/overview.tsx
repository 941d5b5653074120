import type { Subscription } from '@aerodeck/module-kit/domain';
import { ExtensionPoint } from '@aerodeck/module-kit';
import { useChosenAccountId } from '@aerodeck/module-kit/account';
import { Loaded } from '@aerodeck/module-kit/data';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { layout, Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { SignedInAs } from '../access/signed-in-as';
import { AttentionList } from '../attention/attention-list';
import { LicenceCard, mostCards } from '../licences/licence-card';
import { LicenceTotals } from '../licences/licence-totals';
import { NoLicences } from '../licences/no-licences';
import { useLicenceSummary } from '../licences/use-licence-summary';
import { useLicences } from '../licences/use-licences';
import { OrderCard } from '../orders/order-card';
import { useOrders } from '../orders/use-orders';
import { SchoolOverview } from '../school/school-overview';
import { HeldSeats } from '../seats/held-seats';
import { SubscriptionSummary } from '../subscriptions/subscription-summary';
import { useSubscriptions } from '../subscriptions/use-subscriptions';
import { TransferNotices } from '../transfers/transfer-notices';
import styles from './overview.module.css';

const shown = 3;

export function Overview(): ReactNode {
  const licences = useLicences({ limit: mostCards });
  const subscriptions = useSubscriptions();
  const orders = useOrders(shown);
  const email = useSessionStore((session) => session.email);
  const isOwn = !useChosenAccountId();
  return (
    <>
      <AttentionList />
      <TransferNotices />
      <HeldSeats />
      {(licences.hasNextPage || licences.data?.some(({ holder }) => holder)) && <ForSchools />}
      <div className={styles.columns}>
        <Section title="Licences" to="/licenses" link="All licences">
          <Loaded query={licences} what="your licences">
            {(list) =>
              list.length === 0 ? (
                <NoLicences />
              ) : licences.hasNextPage ? (
                <Totals />
              ) : (
                <ul className={layout.list}>
                  {list.map((licence) => (
                    <LicenceCard key={licence.id} licence={licence} heading="h3" />
                  ))}
                </ul>
              )
            }
          </Loaded>
        </Section>
        <div className={styles.side}>
          <Section title="Subscriptions" to="/subscriptions" link="Manage">
            <Loaded query={subscriptions} what="your subscriptions">
              {(list) => (
                <Cards empty="You have no subscriptions.">
                  {current(list)
                    .slice(0, shown)
                    .map((subscription) => (
                      <SubscriptionSummary key={subscription.id} subscription={subscription} />
                    ))}
                </Cards>
              )}
            </Loaded>
          </Section>
          <Section title="Orders" to="/my/orders" link="All orders">
            <Loaded query={orders} what="your orders">
              {(list) => (
                <Cards empty="You have no orders.">
                  {list.map((order) => (
                    <OrderCard key={order.id} order={order} heading="h3" invoiceLimit={1} />
                  ))}
                </Cards>
              )}
            </Loaded>
          </Section>
          {email && isOwn && <ExtensionPoint name="account-overview" email={email} />}
        </div>
      </div>
      <div className={layout.note}>
        <SignedInAs />
        <p>
          <Link to="/my/people">Share this account with colleagues</Link>
        </p>
      </div>
    </>
  );
}

/** A hobbyist's own trainer is a seat too, but makes no school. */
function ForSchools(): ReactNode {
  const trainers =
    useLicenceSummary().data?.products.filter(({ kind }) => kind === 'trainer') ?? [];
  const seats = trainers.reduce((sum, { covered }) => sum + covered, 0);
  const isSchool = seats > mostCards || trainers.some(({ assigned }) => assigned > 0);
  return isSchool && <SchoolOverview />;
}

function Totals(): ReactNode {
  return (
    <Loaded query={useLicenceSummary()} what="your licences">
      {({ products }) => (
        <>
          <LicenceTotals products={products} />
          <p className={layout.note}>
            <Link to="/licenses">Find a key, or export them all</Link>.
          </p>
        </>
      )}
    </Loaded>
  );
}

/** Those that have ended are left to their own page, unless they are all that there is. */
function current(subscriptions: Subscription[]): Subscription[] {
  const running = subscriptions.filter(({ ended }) => !ended);
  return running.length > 0 ? running : subscriptions;
}

interface SectionProps {
  title: string;
  to: string;
  link: string;
  children: ReactNode;
}

function Section({ title, to, link, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className={layout.stack}>
      <div className={layout.spread}>
        <h2>{title}</h2>
        <Link to={to}>{link}</Link>
      </div>
      {children}
    </section>
  );
}

function Cards({ empty, children }: { empty: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return <p className={layout.note}>{empty}</p>;
  return <ul className={layout.list}>{children}</ul>;
}
