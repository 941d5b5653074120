import { useRequest } from '@aerodeck/module-kit/data';
import { layout, Loading, Notice } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import type { DialogEnds } from '../actions/use-page-action';
import { Version } from './version';

export interface StepBack {
  kind: 'rollback' | 'withdraw';
  module: string;
  from: string;
  to: string;
}

/** It names the version that is to go, so a repeat or a colleague never goes back a second step. */
export function RollbackDialog(props: StepBack & DialogEnds): ReactNode {
  const { kind, module, from, to, onDone, onClose } = props;
  const isCanary = kind === 'withdraw';
  const send = useRequest();
  const check = useQuery({
    queryKey: ['releases', 'check', module, to],
    queryFn: () =>
      send('POST /api/admin/releases/checks', { body: { builds: [{ module, version: to }] } }),
    enabled: !isCanary,
    gcTime: 0,
  });
  const title = isCanary ? `Withdraw the canary of ${module}` : `Roll back ${module}`;

  return (
    <ActionDialog
      title={title}
      confirm={isCanary ? 'Withdraw canary' : 'Roll back'}
      variant="danger"
      // The shop decides. A check that cannot be made must not stand in the way of a rollback.
      ready={!check.isLoading}
      act={(request, why) =>
        request('POST /api/admin/releases/changes', {
          body: isCanary
            ? { kind, module, version: from, why }
            : { kind, modules: [module], from, why },
        })
      }
      onDone={({ release }) =>
        onDone(
          release
            ? `Every visitor now gets ${module} ${release.modules[module]?.version ?? to}.`
            : `${module} ${from} had already gone, so nothing more was changed.`,
        )
      }
      onClose={onClose}
    >
      <p>
        {isCanary ? 'The canary’s visitors get' : 'Every visitor gets'} <Version>{to}</Version> in
        place of <Version>{from}</Version>, from their next page load. No other module changes.
      </p>
      <p>The version that goes is not used as a fallback. Its team can promote it again.</p>
      {check.isLoading && <Loading label="Checking that it fits what is live…" />}
      {check.data && <Misfits problems={check.data.problems} />}
    </ActionDialog>
  );
}

function Misfits({ problems }: { problems: string[] }): ReactNode {
  if (problems.length === 0) return <p>The earlier version fits all that is live.</p>;
  return (
    <Notice tone="warning" title="The earlier version does not fit what is live">
      <p>
        The shop refuses a rollback that breaks something. Roll back the other module first, or ask
        the team for a new version.
      </p>
      <ul className={layout.bullets}>
        {problems.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </Notice>
  );
}
