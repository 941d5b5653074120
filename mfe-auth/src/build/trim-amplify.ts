import { createRequire } from 'node:module';
import path from 'node:path';

const { resolve } = createRequire(import.meta.url);
const amplifyUi = path.dirname(resolve('@aws-amplify/ui/package.json'));

/** Keeps 13 kB off the sign-in page. A browser test of its size fails if an upgrade undoes this. */
export const trimAmplify: Record<string, string> = {
  qrcode$: resolve('./lazy-qr-code.ts'),
  [path.join(amplifyUi, 'dist/esm/theme/tokens/components/index.mjs')]: resolve(
    './no-component-tokens.ts',
  ),
};
