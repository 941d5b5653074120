import { linksByPlace } from '../format/additions';
import { payloadElementId, type PagePayload, type VersionDescription } from '../format/description';
import {
  documentMarks,
  type BuildManifest,
  type ExposeName,
  type HostManifest,
  type Route,
} from '../format/manifest';
import { titleIn } from '../format/title-in';
import { leavePreviewPath } from '../release/preview-token';
import { DamagedFileError } from '../release/release-error';
import type { PageContent } from './content';
import { fillHtml } from './fill-gaps';
import { escapeHtml, scriptJson, tag } from './html';
import { describeRelease, type Selection } from './selection';
import type { Site } from './site';
import { entryAttribute, startFailureScript } from './start-failure';

export interface PageRequest {
  selection: Selection;
  shell: BuildManifest;
  host: HostManifest;
  /** Missing for a path that the shell does not know. */
  route: Route | undefined;
  /** The module's prerendered file for this path. */
  fragment: string | undefined;
  content: PageContent | undefined;
}

/** Joins strings that the builds wrote, and fills their gaps. No module's code runs here. */
export async function renderPage(site: Site, page: PageRequest): Promise<string> {
  const { selection, shell, host, route } = page;
  const values = { ...site.content?.values, ...page.content?.values };
  const release = describeRelease(selection, site.filesUrl, { module: route?.module });
  const text = async (build: BuildManifest, file: string): Promise<string> =>
    (await site.files.read(build, file)).toString();

  // Inline, because a linked stylesheet that hangs would hold back the page and its recovery.
  const inlineStyles = async (build: BuildManifest, expose: string): Promise<string[]> =>
    Promise.all(
      (build.exposes[expose]?.styles ?? []).map(async (file) => {
        const css = (await text(build, file)).replace(/<\/style/gi, '<\\/style');
        return `${tag('style', { 'data-file': release.modules[build.module]?.url + file })}${css}</style>`;
      }),
    );

  async function readContent(): Promise<{ html: string; styles: string[] } | undefined> {
    const build = route && selection.modules.get(route.module)?.build;
    if (!build || selection.dev.has(build.module)) return undefined;
    const root = tag('div', { 'data-module': build.module, 'data-version': build.version });
    return {
      html: page.fragment
        ? `${root}${fillHtml(await text(build, page.fragment), values)}</div>`
        : '',
      styles: await inlineStyles(build, route.page),
    };
  }
  const content = await readContent().catch((error: unknown) => {
    if (!(error instanceof DamagedFileError)) throw error;
  });

  const devShell = selection.dev.get(shell.module);
  const wanted = route
    ? [{ module: route.module, expose: route.page }, ...(route.preload ?? [])]
    : [];
  const preloads = (exposes: readonly ExposeName[], as: FileKind): string[] =>
    exposes
      .flatMap(({ module, expose }) => filesOf(release.modules[module], expose, as))
      .map(({ url, ...check }) => tag('link', { rel: 'preload', as, href: url, ...check }));
  const title = titleIn(host.siteName, page.content?.title ?? route?.title ?? 'Page not found');
  const description = page.content?.description ?? route?.description;
  const head = [
    `<title>${escapeHtml(title)}</title>`,
    description ? tag('meta', { name: 'description', content: description }) : '',
    site.content?.head({ title, description, content: page.content }) ?? '',
    site.extraScript ? `${tag('script', { defer: '', src: site.extraScript })}</script>` : '',
    startFailureScript,
    ...filesOf(release.modules[shell.module], host.entry, 'script').map(
      ({ url, ...check }) =>
        `${tag('script', { defer: '', src: url, ...check, [entryAttribute]: '' })}</script>`,
    ),
    ...preloads(wanted, 'script'),
    ...preloads(route?.preload ?? [], 'style'),
    ...(await inlineStyles(shell, host.entry)),
    ...(devShell?.exposes[host.entry]?.styles ?? []).map((file) =>
      tag('link', { rel: 'stylesheet', href: devShell?.url + file, crossorigin: '' }),
    ),
    ...(content?.styles ?? []),
  ];

  const payload: PagePayload<unknown> = {
    release,
    data: page.content?.data ?? site.data,
    // The document is the released shell's, so another cannot hydrate it.
    prerendered: Boolean(content?.html) && !devShell,
  };
  const fill = {
    [documentMarks.head]: [...new Set(head)].join(''),
    [documentMarks.page]:
      content?.html || fillHtml(await text(shell, route ? host.pending : host.notFound), values),
    [documentMarks.tail]:
      previewBanner(selection.preview) +
      (page.content?.tail ?? '') +
      `${tag('script', { type: 'application/json', id: payloadElementId })}${scriptJson(payload)}</script>`,
  };
  const marks = new RegExp(Object.keys(fill).join('|'), 'g');
  const frame = { ...site.content?.values, links: linksByPlace(release.modules) };
  return fillHtml(await text(shell, host.document), frame).replace(
    marks,
    (mark) => fill[mark as keyof typeof fill],
  );
}

type FileKind = 'script' | 'style';

// A preload must ask as the loader does, or the file downloads twice.
function filesOf(
  module: VersionDescription | undefined,
  expose: string,
  kind: FileKind,
): { url: string; integrity: string | undefined; crossorigin: string }[] {
  if (!module) return [];
  const { scripts = [], styles = [] } = module.exposes[expose] ?? {};
  return (kind === 'style' ? styles : [module.container?.entry ?? [], scripts].flat()).map(
    (file) => ({
      url: module.url + file,
      integrity: module.integrity[file],
      crossorigin: 'anonymous',
    }),
  );
}

// The server draws it, so that there is a way out even of a shell that does not start.
function previewBanner(preview: Selection['preview']): string {
  if (!preview) return '';
  const style =
    'position:sticky;bottom:0;padding:12px;background:#4c1d95;color:#fff;font:15px system-ui;text-align:center';
  return (
    `${tag('aside', { 'aria-label': 'Preview', style })}Previewing ${escapeHtml(`${preview.module} ${preview.version}`)}. ` +
    `${tag('a', { href: leavePreviewPath, style: 'color:inherit' })}Leave preview</a></aside>`
  );
}
