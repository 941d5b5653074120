import { extensionsAt, linksOf, type ReleaseDescription } from '@aerodeck/federation/loader';
import type { Host } from '@aerodeck/shared-domain/contract';
import { Suspense } from 'react';
import { Region } from './region';

/** The part of a host that shows the links and extensions of the live modules. */
export function showAdditions({
  modules,
}: ReleaseDescription): Required<Pick<Host, 'links' | 'renderExtensions'>> {
  return {
    links: linksOf(modules),
    renderExtensions: (point, props) =>
      extensionsAt(modules, point).map(({ module, expose }) => (
        // Without a boundary, an extension that waits would hold back the page around it.
        <Suspense key={module}>
          <Region module={module} expose={expose} props={props} />
        </Suspense>
      )),
  };
}
