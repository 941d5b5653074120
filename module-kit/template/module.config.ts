import { defineModule } from '@aerodeck/module-kit/config';

export default defineModule({
  name: 'my-module',
  pages: {
    '/my-module': { file: './src/home.tsx', title: 'My module' },
  },
  links: [{ place: 'header', label: 'My module', to: '/my-module' }],
  extensions: {
    'account-overview': { file: './src/overview-card.tsx' },
  },
});
