import {
  loadScript,
  refetch,
  sendReport,
  type ReleaseDescription,
} from '@aerodeck/federation/loader';
import type { PageData } from '../../host/page-data';
import { hostFiles } from '../host-files';
import { hostKey, type HostScope, type Mount, type Shop } from '../protocol';

const patienceMs = 15_000;

/** A second try at a version goes past the cache, which may hold what made the first fail. */
const tried = new Set<string>();

/** Loads the host once for all elements. A failure is forgotten, so that the next one tries again. */
export function hostLoader(shopUrl: string): () => Promise<Mount> {
  let loading: Promise<Mount> | undefined;
  return () =>
    (loading ??= loadHost(shopUrl).catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

async function loadHost(shopUrl: string): Promise<Mount> {
  const [release, data] = await Promise.all([
    getJson<ReleaseDescription>(`${shopUrl}/release.json`),
    getJson<PageData>(`${shopUrl}/page-data.json`),
  ]);
  const { shell } = release.modules;
  if (!shell) throw new Error('The release has no shell.');
  return runHost({ shopUrl, release, data, shell }).catch((error: unknown) => {
    if (!release.trial)
      void sendReport(shopUrl, { module: 'shell', version: shell.version, failed: true });
    if (!shell.fallback) throw error;
    return runHost({ shopUrl, release, data, shell: shell.fallback });
  });
}

async function runHost(shop: Shop): Promise<Mount> {
  const files = hostFiles(shop, 'scripts');
  if (tried.has(shop.shell.version)) {
    await Promise.all(files.map((file) => refetch(file, patienceMs)));
  }
  tried.add(shop.shell.version);
  await Promise.all(files.map((file) => loadScript(file, patienceMs)));
  // A script that throws still fires `load`.
  const createHost = (globalThis as HostScope)[hostKey];
  if (!createHost) throw new Error(`The host in ${shop.shell.url} did not run.`);
  return createHost(shop);
}

async function getJson<Body>(url: string): Promise<Body> {
  const response = await fetch(url, { signal: AbortSignal.timeout(patienceMs) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return (await response.json()) as Body;
}
