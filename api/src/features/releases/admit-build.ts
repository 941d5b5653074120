import {
  containerName,
  servedBuilds,
  type BuildManifest,
  type ReleaseStore,
} from '@aerodeck/federation/release';
import { requireModule, type Caller } from '../../domain/tokens/caller';
import { ProblemError } from '../../platform/http/problem';

/** Refuses a build that is not the caller's, or that would stand in for another team's. */
export async function admitBuild(
  store: ReleaseStore,
  caller: Caller,
  { module, host, container }: BuildManifest,
): Promise<void> {
  requireModule(caller, module);
  if (host && module !== 'shell') throw refusal(`${module} is built as a shell, and is not one.`);
  if (!container) return;

  const prefix = containerName(module, '');
  const { name } = container;
  if (!name.startsWith(prefix) || !/^\d\w*$/.test(name.slice(prefix.length))) {
    throw refusal(`The container of ${module} must be named ${prefix} and a version, not ${name}.`);
  }
  // The prefix of `shop` also starts the names of `shop-2`.
  const live = await store.latest();
  const owner = (live ? await servedBuilds(store, live) : []).find(
    (other) => other.module !== module && other.container?.name === name,
  );
  if (owner) throw refusal(`The container ${name} belongs to ${owner.module}.`);
}

const refusal = (detail: string): ProblemError => new ProblemError(403, 'other-module', detail);
