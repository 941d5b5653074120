import { layout, Table } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { RowButton } from '../actions/row-button';
import { Section } from '../frame/section';
import { formatTime } from '../history/format-time';
import { Head } from '../lists/head';
import { Health } from './health';
import type { StepBack } from './rollback-dialog';
import type { Canary, Release } from './use-releases';
import { Version } from './version';

interface CanariesProps {
  release: Release;
  onStepBack(step: StepBack): void;
}

export function Canaries({ release: { canaries, modules }, onStepBack }: CanariesProps): ReactNode {
  const withdraw = ({ module, version }: Canary): void =>
    onStepBack({ kind: 'withdraw', module, from: version, to: modules[module]?.version ?? '' });
  return (
    <Section title="Canaries">
      {canaries.length === 0 ? (
        <p className={layout.note}>No version is being tried on a share of visitors.</p>
      ) : (
        <Table dense aria-label="Canaries">
          <Head columns={['Module', 'Version', 'Share', 'Since', 'Health', 'Actions']} />
          <tbody>
            {canaries.map((canary) => (
              <tr key={canary.module}>
                <th scope="row">
                  <strong translate="no">{canary.module}</strong>
                </th>
                <td data-label="Version">
                  <Version>{canary.version}</Version>
                </td>
                <td data-label="Share">{`${canary.percent}%`}</td>
                <td data-label="Since">{formatTime(canary.since)}</td>
                <td data-label="Health">
                  <Health module={canary.module} version={canary.version} since={canary.since} />
                </td>
                <td data-align="end">
                  <RowButton
                    label="Withdraw"
                    about={canary.module}
                    onClick={() => withdraw(canary)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Section>
  );
}
