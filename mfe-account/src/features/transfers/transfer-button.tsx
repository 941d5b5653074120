import type { Licence } from '@aerodeck/module-kit/domain';
import { Button } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { AnswerTransferDialog } from './answer-transfer-dialog';
import { OfferTransferDialog } from './offer-transfer-dialog';

export function TransferButton({ licence }: { licence: Licence }): ReactNode {
  // The licence as it was at the click, so that the change does not swap the open dialog.
  const [opened, open] = useState<Licence>();
  const close = (): void => open(undefined);
  return (
    <>
      <Button variant="secondary" size="small" onClick={() => open(licence)}>
        {licence.transfer ? 'Withdraw offer' : 'Transfer'}
      </Button>
      {opened?.transfer ? (
        <AnswerTransferDialog
          answer="Withdraw"
          transfer={{ ...opened, ...opened.transfer }}
          otherSide={opened.transfer.to}
          onClose={close}
        />
      ) : (
        opened && <OfferTransferDialog licence={opened} onClose={close} />
      )}
    </>
  );
}
