import { lintRules } from '@aerodeck/module-kit/eslint';
import { defineConfig, globalIgnores } from 'eslint/config';

export default defineConfig(
  globalIgnores(['e2e/stored-data/fixtures/']),
  lintRules({
    source: ['*/src'],
    components: ['{shell,shared-*,mfe-*}/src'],
    modules: ['{shared-ui,mfe-*}/src'],
  }),
);
