import { defineHost } from '@aerodeck/federation/build';

export default defineHost({
  name: 'shell',
  entries: {
    site: './src/site/main.tsx',
    embed: './src/embed/stub/main.ts',
    elements: './src/embed/host/main.ts',
  },
  fixedPaths: { '/embed.js': 'embed' },
  prerender: './src/prerender.tsx',
  needs: [{ module: 'auth', expose: 'session' }],
});
