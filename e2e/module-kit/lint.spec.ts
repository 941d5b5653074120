import { lintRules } from '@aerodeck/module-kit/eslint';
import { expect, test } from '@playwright/test';
import { Linter } from 'eslint';
import * as router from 'react-router-dom';
import * as sharedRouter from '../../shell/src/host/shared-router';

test("the linter allows just those of the router's exports that the shell provides", () => {
  const config = lintRules({ source: ['none'], components: ['none'], modules: ['src'] });
  const lint = (code) => new Linter().verify(code, config, 'src/page.tsx');
  const importing = (name) => lint(`export { ${name} } from 'react-router-dom';`);

  const allowed = Object.keys(router).filter((name) => importing(name).length === 0);
  expect(allowed.sort()).toEqual(Object.keys(sharedRouter).sort());
  expect(importing('useNavigate')[0].message).toContain('useHost().navigate');
  expect(lint("export type { Location } from 'react-router-dom';")).toEqual([]);
});
