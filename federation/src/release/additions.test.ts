import { beforeEach, expect, test } from '@jest/globals';
import { defineModule } from '../build/define-module';
import { extensionsAt, linksOf } from '../format/additions';
import { matchRoute } from '../format/match-route';
import { author, release, releaseFirst, remote, shell, temporaryFolder } from '../testing/builds';
import { check } from './check';
import { promote } from './promote';
import { prune } from './prune';
import { retire } from './retire';
import { rollback } from './rollback';
import { manifestSchema } from './schemas';
import { openReleaseStore } from './store';

let store;
beforeEach(async () => {
  store = await openReleaseStore({ location: temporaryFolder(), stamp: 'test' });
  await releaseFirst(store);
});

function newShell() {
  const build = shell('1.1.0');
  build.manifest.host.showsAdditions = true;
  return build;
}

function withPage(name, version = '1.0.0') {
  const pages = { [`/${name}`]: { file: './page.tsx', title: name } };
  const { adds, exposes } = defineModule({ name, pages });
  const build = remote(name, version, { exposes: Object.keys(exposes) });
  return { ...build, manifest: manifestSchema.parse({ ...build.manifest, adds, prerendered: [] }) };
}

test('additions need a shell that shows them, which then cannot go back', async () => {
  await expect(release(store, withPage('courses'))).rejects.toThrow('shell 1.0.0 cannot show');
  await release(store, newShell(), withPage('courses'));
  await expect(rollback(store, ['shell'], author)).rejects.toThrow('shell 1.0.0 cannot show');
});

test.each([
  ['my', 'belongs to shell 1.1.0'],
  ['api', 'belongs to the server'],
])('a module named %s would hide a path, and is refused', async (name, reason) => {
  await expect(release(store, newShell(), withPage(name))).rejects.toThrow(reason);
});

test('a new shell cannot take a path from a live module', async () => {
  await release(store, newShell(), withPage('courses'));
  const next = shell('1.2.0');
  next.manifest.host.showsAdditions = true;
  next.manifest.host.routes.push({ pattern: '/Courses/x', module: 'shell', page: '', title: '' });
  await expect(release(store, next)).rejects.toThrow('courses 1.0.0 would hide /courses');
});

test('a page outside the module’s name is refused by the build, and again by the release', async () => {
  const pages = { '/cart': { file: './page.tsx', title: 'Cart' } };
  expect(() => defineModule({ name: 'courses', pages })).toThrow('at or below /courses');
  const build = withPage('courses');
  build.manifest.adds.pages[0].pattern = '/lessons';
  await expect(release(store, newShell(), build)).rejects.toThrow('not below /courses');
});

test.each(['javascript:alert(1)', '//example.com', 'https://example.com'])(
  'a link to %s is refused',
  (to) => {
    const links = [{ place: 'header', label: 'Out', to }];
    expect(() => defineModule({ name: 'courses', links })).toThrow('a path of the shop');
  },
);

test('the check warns of a link that leads to no page', async () => {
  await release(store, newShell(), withPage('events'));
  const { manifest } = withPage('courses');
  const paths = ['/courses?new#top', '/events', '/my/seats', '/cuorses', '/courses/7'];
  manifest.adds.links = paths.map((to) => ({ place: 'header', label: 'Link', to }));
  expect(await check(store, [manifest], undefined)).toEqual({
    problems: [],
    warnings: [
      'courses 1.0.0 links to /cuorses in the header, and no page is there',
      'courses 1.0.0 links to /courses/7 in the header, and no page is there',
    ],
  });
});

test('an exact page comes before one with a parameter, in whatever order they are written', () => {
  const page = { file: './page.tsx', title: 'Page' };
  const pages = { '/a/*': page, '/a/:id': page, '/a/new': page };
  const { adds } = defineModule({ name: 'a', pages });
  expect(adds.pages.map(({ pattern }) => pattern)).toEqual(['/a/new', '/a/:id', '/a/*']);
});

test.each([
  ['/a/*', '/a/:id/*', '/a/7/notes'],
  ['/a/*', '/a/help/*', '/a/help/me'],
  ['/a/:id?', '/a/:id', '/a/7'],
  ['/a/:id?', '/a', '/a'],
])('%s does not hide %s', (wide, narrow, path) => {
  const page = { file: './page.tsx', title: 'Page' };
  const { adds } = defineModule({ name: 'a', pages: { [wide]: page, [narrow]: page } });
  expect(matchRoute(adds.pages, path).pattern).toBe(narrow);
});

test('links and extensions stand by their order, and then by the name of their module', () => {
  const module = (name, order) =>
    defineModule({
      name,
      links: [{ place: 'header', label: name, to: '/', order }],
      extensions: { point: { file: './card.tsx', order } },
    });
  const modules = { c: module('c'), a: module('a', 1), b: module('b'), d: module('d', -1) };
  expect(linksOf(modules).map(({ label }) => label)).toEqual(['d', 'b', 'c', 'a']);
  expect(extensionsAt(modules, 'point').map((at) => at.module)).toEqual(['d', 'b', 'c', 'a']);
  expect(extensionsAt(modules, 'elsewhere')).toEqual([]);
});

test('a module that the shop needs cannot be retired', async () => {
  await expect(retire(store, 'account', author)).rejects.toThrow('Refused');
  await expect(retire(store, 'shell', author)).rejects.toThrow('no shell is live');
});

test('a retired module outlasts a prune, and a second retire changes nothing', async () => {
  const courses = withPage('courses');
  await release(store, newShell(), courses);
  expect((await retire(store, 'courses', author)).modules.courses).toBeUndefined();
  expect(await retire(store, 'courses', author)).toBeUndefined();
  await prune(store, { ...author, keepDays: 0 });
  expect(await promote(store, [courses.manifest], author)).toMatchObject({
    modules: { courses: { version: '1.0.0' } },
    retired: {},
  });
});

test('a first version cannot be rolled back, and its team is told to retire it', async () => {
  await release(store, newShell(), withPage('courses'));
  await expect(rollback(store, ['courses'], author)).rejects.toThrow('release retire courses');
  await expect(rollback(store, ['account'], author)).rejects.toThrow(/to go back to\.$/);
});
