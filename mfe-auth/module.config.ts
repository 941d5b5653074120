import { defineModule } from '@aerodeck/module-kit/config';
import type { Exposes } from '@aerodeck/module-kit';
import { scopeAmplifyStyles } from './src/build/scope-amplify-styles';
import { trimAmplify } from './src/build/trim-amplify';

const exposes: Exposes<'auth'> = {
  session: './src/session/start-session.ts',
  'sign-in': './src/slots/sign-in.tsx',
  'security-settings': './src/slots/security-settings.tsx',
};

export default defineModule({
  name: 'auth',
  exposes,
  postcss: [scopeAmplifyStyles()],
  alias: trimAmplify,
});
