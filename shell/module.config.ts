import { defineHost } from '@aerodeck/federation/build';

export default defineHost({
  name: 'shell',
  entries: { site: './src/site/main.tsx' },
  prerender: './src/prerender.tsx',
  needs: [{ module: 'auth', expose: 'session' }],
});
