import { createHash, randomUUID } from 'node:crypto';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { ModuleDescription } from '../format/description';
import { readPreviewToken } from '../release/preview-token';
import { versionKey } from '../release/store';
import { readDevModules } from './dev-modules';
import type { Selection } from './selection';
import type { Site } from './site';

export const previewCookie = 'aerodeck_preview';
const visitorCookie = 'aerodeck_visitor';

export function cookieOf(request: FastifyRequest, name: string): string | undefined {
  const { cookie } = request.headers;
  return cookie ? parseCookie(cookie)[name] : undefined;
}

export function setCookie(reply: FastifyReply, name: string, value: string, maxAge: number): void {
  const secure = reply.request.protocol === 'https';
  const cookie = {
    name,
    value,
    maxAge,
    secure,
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
  } as const;
  reply.header('set-cookie', stringifySetCookie(cookie));
}

/** Tells visitors apart: by cookie, or on other sites, which send none, by address and browser. */
export function visitorOf(request: FastifyRequest): string {
  const cookie = cookieOf(request, visitorCookie);
  if (cookie && /^[\w-]{16,40}$/.test(cookie)) return cookie;
  return createHash('sha256')
    .update(`${request.ip} ${request.headers['user-agent']}`)
    .digest('base64url')
    .slice(0, 22);
}

/** A visitor keeps their place for one canary, so raising the share only ever adds visitors. */
export function isInCanary(visitor: string, version: string, percent: number): boolean {
  const place = createHash('sha256').update(`${version} ${visitor}`).digest().readUInt32BE();
  return (place / 2 ** 32) * 100 < percent;
}

export async function selectVersions(
  site: Site,
  request: FastifyRequest,
  /** Given for a page of the shop itself, which may hand out the visitor cookie. */
  reply?: FastifyReply,
): Promise<Selection> {
  const { release, canaries, modules: stable } = site.releases.current();
  const modules = new Map(stable);
  const key = [String(release.sequence)];

  if (canaries.length > 0) {
    let visitor = visitorOf(request);
    if (reply && cookieOf(request, visitorCookie) !== visitor) {
      visitor = randomUUID();
      setCookie(reply, visitorCookie, visitor, 30 * 86_400);
    }
    for (const { build, percent } of canaries) {
      // Each canary draws its own visitors, so one team's fault falls evenly on another's versions.
      if (!isInCanary(visitor, versionKey(build), percent)) continue;
      const fallback = build.container && stable.get(build.module)?.build;
      modules.set(build.module, { build, fallback });
      key.push(`canary ${build.module}`);
    }
  }

  const dev = site.devDir ? readDevModules(site.devDir) : new Map<string, ModuleDescription>();
  const token = cookieOf(request, previewCookie);
  const named = token && site.secret ? readPreviewToken(token, site.secret) : undefined;
  let preview: Selection['preview'];
  if (named?.local && site.localPolicy) {
    preview = named;
    dev.set(named.module, { ...named.local, version: named.version, integrity: {} });
    reply?.header('content-security-policy', site.localPolicy);
  } else if (named && !named.local) {
    const build = await site.files.manifest(named);
    preview = build;
    // No fallback: the point of a preview is to see what this version does.
    if (build) modules.set(build.module, { build });
  }
  if (preview) key.push(versionKey(preview));
  if (dev.size > 0) key.push(JSON.stringify([...dev]));
  return { key: key.join(' '), modules, preview, dev };
}
