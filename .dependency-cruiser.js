const domain = 'shared-domain/';
const ui = 'shared-ui/';
const readers = 'shared-domain/src/readers/';

/** What each package's source may import from the other packages. */
const mayImport = {
  shell: [domain, ui, 'federation/src/(loader|format)/'],
  'mfe-[^/]+': ['module-kit/'],
  'module-kit': [domain, ui, 'federation/'],
  'shared-domain': [],
  'shared-ui': [domain],
  federation: [],
  api: ['shared-domain/src/(core|codes)/', readers, 'federation/src/release/index'],
  sandbox: [],
  cli: ['federation/', 'api/', 'sandbox/', 'shared-domain/src/(core|storefront)/', readers],
};

/** The API's layers, top first. Imports point down only. */
const layers = ['app', 'features', 'workflows', 'domain', 'vendors', 'platform'];

const ours = `^(${Object.keys(mayImport).join('|')})/`;
const tests = '\\.test\\.tsx?$|/testing[/.]';
const browser = '^(shell|mfe-[^/]+|shared-[a-z]+|federation/src/loader)/';

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([name, allowed]) => ({
      name: `${name}-imports`,
      severity: 'error',
      from: { path: `^(${name})/src/`, pathNot: tests },
      to: { path: ours, pathNot: ['^$1/', ...allowed.map((path) => `^${path}`)] },
    })),
    ...layers.slice(1).map((layer, index) => ({
      name: `${layer}-imports-point-down`,
      severity: 'error',
      from: { path: `^api/src/${layer}/`, pathNot: tests },
      to: { path: `^api/src/(index|${layers.slice(0, index + 1).join('|')})\\b` },
    })),
    {
      name: 'features-stand-alone',
      severity: 'error',
      from: { path: '^api/src/features/([^/]+)', pathNot: tests },
      to: { path: '^api/src/features/[^/]+/', pathNot: '^api/src/features/$1/' },
    },
    {
      name: 'no-folder-cycles',
      severity: 'error',
      scope: 'folder',
      from: { path: '^api/src/(domain|vendors|platform)/' },
      to: { circular: true },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'pure-core',
      severity: 'error',
      from: { path: '^shared-domain/src/core/', pathNot: tests },
      to: { pathNot: '^shared-domain/src/core/' },
    },
    {
      name: 'pure-readers',
      severity: 'error',
      from: { path: `^${readers}`, pathNot: tests },
      to: { pathNot: [`^${readers}`, 'core/digits', 'node_modules/punycode\\.js/'] },
    },
    {
      name: 'amplify-stays-in-auth',
      severity: 'error',
      from: { pathNot: ['^mfe-auth/', tests] },
      to: { path: 'node_modules/@?aws-amplify' },
    },
    {
      name: 'paddle-sdk-stays-in-its-folder',
      severity: 'error',
      from: { pathNot: ['^api/src/vendors/paddle/', tests] },
      to: { path: 'node_modules/@paddle/paddle-node-sdk' },
    },
    {
      name: 'zod-stays-on-the-server',
      severity: 'error',
      from: { path: browser, pathNot: tests },
      to: { path: 'node_modules/zod/' },
    },
    {
      name: 'no-test-code-in-the-product',
      severity: 'error',
      from: { pathNot: tests },
      to: { path: tests, pathNot: 'node_modules' },
    },
  ],
  options: {
    doNotFollow: { path: ['node_modules', tests] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
