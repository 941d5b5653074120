import { defineRemote } from '@aerodeck/federation/build';
import type { Exposes } from '@aerodeck/shared-domain/contract';
import { scopeAmplifyStyles } from './src/build/scope-amplify-styles';

const exposes: Exposes<'auth'> = {
  session: './src/session/start-session.ts',
  'sign-in': './src/slots/sign-in.tsx',
  'security-settings': './src/slots/security-settings.tsx',
};

export default defineRemote({ name: 'auth', exposes, postcss: [scopeAmplifyStyles()] });
