import path from 'node:path';
import { describeApi, loadCatalogue } from '@aerodeck/api';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { checkTypes } from '../build/types/open-source';
import { apiOperationsOf } from '../release/api-operations';
import { check, checkServer } from '../release/check';
import { findProblems } from '../release/compatibility';
import { promoteCanary } from '../release/promote';
import { publish } from '../release/publish';
import { rollback } from '../release/rollback';
import { manifestSchema } from '../release/schemas';
import { openReleaseStore } from '../release/store';
import { author, release, remote, shell, temporaryFolder } from '../testing/builds';
import { editedBuild, folders, openEdited, root } from '../testing/edited-source';
import { breaking, generated, harmless, modules, money, session } from '../testing/edits';

const live = {};
let document;
beforeAll(async () => {
  document = await describeApi(
    await loadCatalogue(path.join(root, 'shared-domain/catalogue.json')),
  );
  for (const module of Object.keys(folders)) live[module] = await editedBuild(module, []);
}, 180_000);

const problemsWith = (builds, api = document) =>
  findProblems(Object.values({ ...live, ...builds }), apiOperationsOf(api));
const releasing = async (module, edits) =>
  problemsWith({ [module]: await editedBuild(module, edits) });

/** Today's document, with a change to its operations. */
function editedApi(change) {
  const copy = structuredClone(document);
  const json = ({ content }) => content['application/json'].schema;
  const list = copy.paths['/api/licences'].get;
  const page = json(list.responses[200]);
  const order = json(copy.paths['/api/orders'].post.requestBody);
  const catalogue = json(copy.paths['/api/products'].get.responses[200]);
  change({
    paths: copy.paths,
    page,
    licence: page.properties.licences.items,
    query: list.parameters,
    parameter: (name) => list.parameters.find((one) => one.name === name),
    order,
    line: order.properties.lines.items,
    products: catalogue.properties.products.items.oneOf,
  });
  expect(copy).not.toEqual(document);
  return copy;
}
function add(object, name, { required = true } = {}) {
  object.properties[name] = { type: 'string' };
  if (required) object.required.push(name);
}
function rename(object, from, to) {
  object.properties[to] = object.properties[from];
  delete object.properties[from];
  object.required = object.required.map((name) => (name === from ? to : name));
}
const newParameter = (required) => ({
  in: 'query',
  name: 'school',
  required,
  schema: { type: 'string' },
});

test('today’s modules fit each other and the API', () => {
  expect(problemsWith({})).toEqual([]);
});

describe('refused', () => {
  test.each(breaking)('%s, with %s released', async (_, module, edits, refusal) => {
    expect(await releasing(module, edits)).toContainEqual(expect.stringContaining(refusal));
  });

  test.each([
    [
      'a renamed field of an answer',
      ({ licence }) => rename(licence, 'key', 'code'),
      'answer.licences[].key is missing (is it called code there?)',
    ],
    [
      'a removed field that is read',
      ({ licence }) => delete licence.properties.paidUntil,
      'answer.licences[].paidUntil is missing',
    ],
    [
      'a field that may be null',
      ({ licence }) => (licence.properties.title.type = ['string', 'null']),
      'answer.licences[].title may be null',
    ],
    [
      'a field that turns optional',
      ({ licence }) => (licence.required = ['id']),
      'answer.licences[].key may be undefined',
    ],
    [
      'a new status',
      ({ licence }) => licence.properties.status.enum.push('paused'),
      'answer.licences[].status may be "paused"',
    ],
    [
      'a new required field of a request',
      ({ order }) => add(order, 'country'),
      'catalogue 1.0.0 relies on POST /api/orders, but in the API body.country is required, but not given',
    ],
    [
      'a renamed optional field of a request',
      ({ line }) => rename(line, 'addOns', 'extras'),
      'body.lines[].addOns is not taken',
    ],
    [
      'a new required query parameter',
      ({ query }) => query.push(newParameter(true)),
      'query.school is required, but not given',
    ],
    [
      'a renamed query parameter',
      ({ parameter }) => (parameter('search').name = 'q'),
      'query.search is not taken',
    ],
    [
      'a value that a query no longer takes',
      ({ parameter }) => parameter('kind').schema.enum.pop(),
      'query.kind must be undefined | "suite", but may be given as "trainer"',
    ],
    [
      'a new kind of product in the catalogue that pages carry',
      ({ products }) => (products[0].properties.kind.enum = ['course']),
      'catalogue 1.0.0 relies on GET /api/products, but in the API answer.products[] may be { kind: "course" }',
    ],
  ])('%s in the API', (_, change, refusal) => {
    expect(problemsWith({}, editedApi(change))).toContainEqual(expect.stringContaining(refusal));
  });
});

describe('passed', () => {
  test.each(harmless)('%s, in %j', async (_, released, edits) => {
    for (const module of released) expect(await releasing(module, edits)).toEqual([]);
  });

  test.each([
    ['a new field of an answer', ({ licence }) => add(licence, 'note')],
    [
      'a new field of every product',
      ({ products }) => products.forEach((one) => add(one, 'subtitle')),
    ],
    ['a longer title', ({ products }) => (products[0].properties.title.maxLength = 300)],
    ['a status that is no longer sent', ({ licence }) => licence.properties.status.enum.pop()],
    [
      'a new optional field of a request',
      ({ order }) => add(order, 'voucher', { required: false }),
    ],
    ['a field of a request that turns optional', ({ order }) => (order.required = ['lines'])],
    ['a new optional query parameter', ({ query }) => query.push(newParameter(false))],
    [
      'a new value that a query takes',
      ({ parameter }) => parameter('kind').schema.enum.push('course'),
    ],
    ['a new operation', ({ paths }) => (paths['/api/gifts'] = paths['/api/orders'])],
  ])('%s in the API', (_, change) => {
    expect(problemsWith({}, editedApi(change))).toEqual([]);
  });
});

const takesAnObject = money('(cents: number', '({ cents }: { cents: number }');

test('a changed signature of formatPrice names the export and the modules that use it', async () => {
  expect(await releasing('shell', [takesAnObject])).toEqual(
    ['catalogue', 'account'].map(
      (module) =>
        `${module} 1.0.0 imports formatPrice from @aerodeck/shared-domain, but in shell 2.0.0 formatPrice(argument 1) must be { cents }, but is given as number`,
    ),
  );
});

describe('with emailVerified renamed everywhere', () => {
  const edits = [
    'shared-domain/src/session/session-store.ts',
    'mfe-auth/src/session/session.ts',
    'mfe-account/src/features/access/require-verified.tsx',
  ].map((file) => [file, /emailVerified/g, 'isVerified']);

  test('auth cannot go live alone, but can with the shell and account', async () => {
    const builds = { auth: await editedBuild('auth', edits) };
    expect(problemsWith(builds)).toContain(
      'account 1.0.0 reads the store useSessionStore, but from auth 2.0.0 state.emailVerified is missing (is it called isVerified there?)',
    );
    for (const module of ['shell', 'account', 'catalogue', 'my-module'])
      builds[module] = await editedBuild(module, edits);
    expect(problemsWith(builds)).toEqual([]);
  });

  test('a field that only the shell has cannot be read before auth writes it', async () => {
    const both = [session('emailVerified: boolean;', '$& isVerified: boolean;'), edits[2]];
    const builds = {
      shell: await editedBuild('shell', both),
      account: await editedBuild('account', both),
    };
    expect(problemsWith(builds)).toEqual([
      expect.stringContaining(
        'account 2.0.0 reads the store useSessionStore, but from auth 1.0.0 state.isVerified is missing',
      ),
    ]);
  });
});

const answersStrings = () =>
  editedApi(({ page }) => (page.properties.licences.items = { type: 'string' }));

test('an API whose licences are strings is refused for the module that reads them', () => {
  expect(problemsWith({}, answersStrings())).toEqual([
    expect.stringContaining(
      'account 1.0.0 relies on GET /api/licences, but in the API answer.licences[] is string, where {',
    ),
  ]);
});

test('declaring a slot leaves auth compiling, with the same record', async () => {
  const edits = [modules('interface Slots {', "$& 'chat': { topic: string };")];
  checkTypes((await openEdited('auth', edits)).source);
  expect((await editedBuild('auth', edits)).types).toEqual(live.auth.types);
});

test('a change to a type that only account uses is in no other record', async () => {
  const edits = [generated(/deviceCount: number;/g, '$& note: string;')];
  for (const module of ['shell', 'catalogue', 'auth']) {
    expect((await editedBuild(module, edits)).types).toEqual(live[module].types);
  }
  expect((await editedBuild('account', edits)).types).not.toEqual(live.account.types);
});

test('the order of declarations does not change a record', async () => {
  const edits = [
    session("'configuring' | 'authenticated'", "'authenticated' | 'configuring'"),
    session(/( {2}status: SessionStatus;\n)(.*\n)/, '$2$1'),
  ];
  expect(JSON.stringify((await editedBuild('auth', edits)).types)).toBe(
    JSON.stringify(live.auth.types),
  );
});

test('a second provider of security-settings is refused', () => {
  const other = {
    ...live.auth,
    module: 'passkeys',
    exposes: { 'security-settings': live.auth.exposes['security-settings'] },
  };
  expect(problemsWith({ other })).toEqual([
    'the slot security-settings takes one provider, but auth 1.0.0 and passkeys 1.0.0 provide it',
  ]);
});

describe('needs', () => {
  const slot = (to) => ['mfe-account/src/pages/my.tsx', /<Slot name="security-settings".*\/>/, to];
  const call = (to) => [
    'module-kit/template/src/use-licence-count.ts',
    "'GET /api/licence-summary'",
    to,
  ];

  test.each([
    '<Slot fallback={<Loading />} name="security-settings" />',
    "<Slot\nname={'security-settings'}></Slot>",
  ])('the slot is found in %j', async (tag) => {
    const { needs } = await editedBuild('account', [slot(tag)]);
    expect(needs.exposes).toContainEqual({ expose: 'security-settings' });
  });

  test('a comment needs nothing, and double quotes hide nothing', async () => {
    const edit = call(`/* <Slot name="chat" /> 'GET /api/gifts' */ "GET /api/licence-summary"`);
    expect((await editedBuild('my-module', [edit])).needs).toEqual(live['my-module'].needs);
  });

  test.each([
    [
      'account',
      slot('<Slot name={String(1)} />'),
      /^src\/pages\/my.tsx\(\d+,\d+\): Write the name as a literal/,
    ],
    ['account', slot('<>{[Slot].length}</>'), 'Write Slot as a JSX tag'],
    ['my-module', call('`GET /api/orders/${1}`'), 'Write the operation as one literal'],
    [
      'my-module',
      [
        'module-kit/template/src/overview-card.tsx',
        "ExtensionPoints['account-overview']",
        '{ email: number }',
      ],
      'The default export takes { email: number; }',
    ],
  ])('%s does not build with %j', async (module, edit, message) => {
    await expect(editedBuild(module, [edit])).rejects.toThrow(message);
  });
});

describe('in a release store', () => {
  // The real records, in builds that have files.
  const whole = ({ files, ...manifest }, version = manifest.version) => {
    const build = manifest.host ? shell(version) : remote(manifest.module, version);
    return {
      files: build.files,
      manifest: manifestSchema.parse({ ...manifest, version, files: build.manifest.files }),
    };
  };
  async function storeWith(...names) {
    const store = await openReleaseStore({ location: temporaryFolder(), stamp: 'test' });
    await release(store, ...names.map((name) => whole(live[name])));
    return store;
  }

  test('promote, a canary and rollback refuse a misfit, and a misfit is no fallback', async () => {
    const store = await storeWith('shell', 'auth', 'catalogue');
    const [nextShell, nextCatalogue] = [
      whole(await editedBuild('shell', [takesAnObject])),
      whole(await editedBuild('catalogue', [takesAnObject])),
    ];
    await expect(release(store, nextShell)).rejects.toThrow('formatPrice(argument 1)');
    await publish(store, nextCatalogue);
    await expect(promoteCanary(store, nextCatalogue.manifest, 5, author)).rejects.toThrow(
      'formatPrice(argument 1)',
    );

    await release(store, nextShell, nextCatalogue);
    expect((await store.latest()).modules.catalogue.fallback).toBeUndefined();
    await expect(rollback(store, ['catalogue'], author)).rejects.toThrow('formatPrice(argument 1)');
  });

  test('a new server is tested against stable builds, canaries and fallbacks', async () => {
    const store = await storeWith('shell', 'auth', 'account');
    await release(store, whole(live.account, '1.1.0'));
    const canary = whole(live.account, '1.2.0');
    await publish(store, canary);
    await promoteCanary(store, canary.manifest, 5, author);

    expect((await checkServer(store, apiOperationsOf(document))).problems).toEqual([]);
    const { problems } = await checkServer(store, apiOperationsOf(answersStrings()));
    expect(problems.map((problem) => problem.split(' relies on ')[0])).toEqual([
      'account 1.1.0',
      'account 1.2.0',
      'the fallback account 1.0.0',
    ]);
  });

  test('a live build that the API no longer fits fails its own check, and no other', async () => {
    const store = await storeWith('shell', 'auth', 'account');
    const api = apiOperationsOf(answersStrings());
    expect((await check(store, [live.account], api)).problems).toHaveLength(1);
    expect((await check(store, [live.catalogue], api)).problems).toEqual([]);
  });

  test('check warns of an extension that no live module shows', async () => {
    const store = await storeWith('shell', 'auth');
    expect((await check(store, [live['my-module']], undefined)).warnings).toEqual([
      'my-module 1.0.0 extends account-overview, which no live module shows',
    ]);
    expect((await check(store, [live['my-module'], live.account], undefined)).warnings).toEqual([]);
  });
});

test.each(['account', 'a-name-of-its-own'])(
  '%s without a record has the first release’s types',
  async (module) => {
    const needs = {
      shared: { '@aerodeck/shared-domain': { range: '^1.0.0', exports: ['formatPrice'] } },
      api: ['GET /api/licences'],
    };
    const released = remote(module, '0.9.0', { needs }).manifest;
    const problems = (host, api) => {
      const shared = { '@aerodeck/shared-domain': { version: '1.0.0', exports: ['formatPrice'] } };
      const builds = [
        { ...host, host: { ...host.host, shared }, needs: remote('x', '1').manifest.needs },
        released,
      ];
      return findProblems(builds, apiOperationsOf(api));
    };
    expect(problems(live.shell, document)).toEqual([]);
    expect(problems(await editedBuild('shell', [takesAnObject]), answersStrings())).toEqual([
      expect.stringContaining(`${module} 0.9.0 imports formatPrice`),
      expect.stringContaining(`${module} 0.9.0 relies on GET /api/licences`),
    ]);
  },
);
