import { layout, Table } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { RowButton } from '../actions/row-button';
import { Section } from '../frame/section';
import { Head } from '../lists/head';
import { Health } from './health';
import type { StepBack } from './rollback-dialog';
import type { Release } from './use-releases';
import { Version } from './version';

interface LiveModulesProps {
  release: Release;
  onStepBack(step: StepBack): void;
}

export function LiveModules({ release, onStepBack }: LiveModulesProps): ReactNode {
  const retired = Object.keys(release.retired ?? {});

  function action(module: string, from: string, to: string | undefined): ReactNode {
    if (!to) return <span className={layout.note}>No earlier version</span>;
    if (release.canaries.some((canary) => canary.module === module)) {
      return <span className={layout.note}>Withdraw its canary first</span>;
    }
    const onClick = (): void => onStepBack({ kind: 'rollback', module, from, to });
    return <RowButton label="Roll back" about={module} onClick={onClick} />;
  }

  return (
    <Section title="Live" lead="A visitor for whom a version fails gets its fallback.">
      <Table dense aria-label="Live modules">
        <Head columns={['Module', 'Version', 'Fallback', 'Health', 'Actions']} />
        <tbody>
          {Object.entries(release.modules).map(([module, { version, previous, fallback }]) => (
            <tr key={module}>
              <th scope="row">
                <strong translate="no">{module}</strong>
              </th>
              <td data-label="Version">
                <Version>{version}</Version>
              </td>
              <td data-label="Fallback">{fallback ? <Version>{fallback}</Version> : 'None'}</td>
              <td data-label="Health">
                <Health module={module} version={version} />
              </td>
              <td data-align="end">{action(module, version, previous[0])}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {retired.length > 0 && <p className={layout.note}>{`Retired: ${retired.join(', ')}`}</p>}
    </Section>
  );
}
