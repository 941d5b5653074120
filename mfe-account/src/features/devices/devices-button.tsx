import type { Licence } from '@aerodeck/module-kit/domain';
import { Button, count, Dialog } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { Devices } from './devices';

interface DevicesButtonProps {
  licence: Pick<Licence, 'id' | 'terms' | 'deviceCount'>;
}

export function DevicesButton({
  licence: { id, terms, deviceCount },
}: DevicesButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
        Devices ({terms ? `${deviceCount} of ${terms.deviceLimit}` : deviceCount})
      </Button>
      {open && (
        <Dialog title="Devices" onClose={() => setOpen(false)}>
          {terms && <p>This key works on {count(terms.deviceLimit, 'device')} at a time.</p>}
          <Devices licenceId={id} />
        </Dialog>
      )}
    </>
  );
}
