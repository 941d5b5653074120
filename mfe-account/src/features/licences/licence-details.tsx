import type { Licence } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Facts, formatDate, layout, LicenceKey, useProductTitle } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { formatCourseDay } from '../courses/course-day';
import { explainState, stateFacts } from './describe-state';
import { usageFacts } from './describe-use';
import { LicenceActions } from './licence-actions';

export function LicenceDetails({ licence }: { licence: Licence }): ReactNode {
  const titleOf = useProductTitle();
  const explanation = explainState(licence);
  return (
    <>
      <LicenceKey value={licence.key} download={licence.download} />
      <Facts
        facts={{
          ...stateFacts(licence),
          ...usageFacts(licence),
          'Add-ons': licence.addOns.map(titleOf).join(', '),
          Bought: formatDate(licence.purchasedAt),
          Holder: licence.holder && displayAddress(licence.holder.email),
          'Course ends': licence.courseEnd && formatCourseDay(licence.courseEnd),
          'Offered to': licence.transfer && displayAddress(licence.transfer.to),
        }}
      />
      {explanation && <p className={layout.note}>{explanation}</p>}
      {licence.status !== 'revoked' && <LicenceActions licence={licence} />}
    </>
  );
}
