import { defineModule } from '@aerodeck/module-kit/config';

export default defineModule({
  name: 'console',
  // One page for `/console` and all below it, so that the frame and its search box stay mounted.
  pages: { '/console/*': { file: './src/console.tsx', title: 'Console', noindex: true } },
});
