import { Badge, Button } from '@aerodeck/module-kit/ui';
import { forgetDevice, rememberDevice } from 'aws-amplify/auth';
import type { ReactNode } from 'react';
import { signOut } from '../../session/session';
import type { Device } from './account';
import { Confirmation } from './confirmation';
import { Outcome, Section } from './section';
import styles from './security.module.css';
import { useAction } from './use-action';

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface DevicesSectionProps {
  devices: Device[];
  reload(): Promise<void>;
}

export function DevicesSection({ devices, reload }: DevicesSectionProps): ReactNode {
  const action = useAction();

  async function forget({ id, isThisOne }: Device): Promise<void> {
    await forgetDevice({ device: { id } });
    // Cognito refreshes no session of a forgotten device.
    await (isThisOne ? signOut() : reload());
  }

  return (
    <Section
      title="Devices"
      description="The browsers that you have signed in with. A remembered one is not asked for a second code."
    >
      {devices.length === 0 && <p className={styles.muted}>No devices yet.</p>}
      <ul className={styles.devices}>
        {devices.map((device) => (
          <li key={device.id}>
            <div>
              <p className={styles.row}>
                <strong>{device.name}</strong>
                {device.isThisOne && <Badge tone="info">This device</Badge>}
                {device.remembered && <Badge tone="success">Remembered</Badge>}
              </p>
              {device.lastUsed && (
                <p className={styles.muted}>Last sign-in {dateFormat.format(device.lastUsed)}</p>
              )}
            </div>
            <div className={styles.row}>
              {device.isThisOne && !device.remembered && (
                <Button
                  variant="secondary"
                  busy={action.busy}
                  onClick={() => action.run(() => rememberDevice().then(reload))}
                >
                  Remember
                </Button>
              )}
              <Confirmation
                label="Forget"
                question={`Forget ${device.name}?`}
                confirmLabel="Forget device"
                onConfirm={() => forget(device)}
              >
                <p>
                  {device.isThisOne
                    ? 'You will be signed out here.'
                    : 'It will be signed out within an hour.'}
                </p>
              </Confirmation>
            </div>
          </li>
        ))}
      </ul>
      <Outcome of={action} />
    </Section>
  );
}
