import { useHost } from '@aerodeck/module-kit';
import { formatPrice } from '@aerodeck/module-kit/domain';
import {
  ButtonLink,
  count,
  ExternalLink,
  formatLastDay,
  layout,
  Notice,
} from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import type { Versions } from './versions';

const bars = {
  expired: 'This licence has ended, so it has no downloads until it is renewed.',
  suspended: 'This licence is suspended, so it has no downloads.',
  revoked: 'This licence has been revoked, so it has no downloads.',
};

const periods = { annual: 'a year', monthly: 'a month' };

/** Says why a licence does not get the newest version, and what would change that. */
export function CoverNotice({ list }: { list: Versions }): ReactNode {
  const { barred, versions, updatesUntil, catchUp, licenceId } = list;
  const support = <ExternalLink href={useHost().settings.supportUrl}>Contact support</ExternalLink>;
  const [newest] = versions;
  if (barred) {
    return (
      <Notice tone="warning">
        {bars[barred]} {barred !== 'expired' && support}
      </Notice>
    );
  }
  if (!newest || newest.url) return null;

  const months = catchUp[0]?.monthsLapsed;
  const prices = catchUp.map(
    ({ total, interval }) => `${formatPrice(total)} with ${periods[interval]} of support`,
  );
  return (
    <Notice tone="warning" title={`Version ${newest.version} is not covered`}>
      <div className={layout.stack}>
        <p>Your updates ran until {formatLastDay(updatesUntil)}.</p>
        {!versions.some(({ url }) => url) && (
          <p>The version that you are entitled to is older than these. For a copy: {support}</p>
        )}
        {prices.length > 0 ? (
          <>
            <p>
              {`Catching up costs ${prices.join(', or ')}, plus VAT.`}
              {months ? ` That includes the ${count(months, 'month')} missed.` : ''}
            </p>
            <div>
              <ButtonLink
                to={`/buy-suite-nc-support-extension?licence=${licenceId}`}
                variant="secondary"
                size="small"
              >
                Catch up
              </ButtonLink>
            </div>
          </>
        ) : (
          <p>If a renewal is overdue, paying it covers this version. Otherwise: {support}</p>
        )}
      </div>
    </Notice>
  );
}
