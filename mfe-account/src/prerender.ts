import { prerender } from '@aerodeck/module-kit/prerender';
import Licences from './pages/licences';
import My from './pages/my';
import Subscriptions from './pages/subscriptions';
import SupportExtension from './pages/support-extension';
import SupportSignIn from './pages/support-sign-in';

export default prerender([
  {
    page: 'my',
    Component: My,
    pattern: '/my/*',
    paths: [
      '/my',
      '/my/seats',
      '/my/renew',
      '/my/orders',
      '/my/security',
      '/my/keys',
      '/my/download',
      '/my/people',
      '/my/history',
    ],
  },
  { page: 'licences', Component: Licences, pattern: '/licenses' },
  { page: 'subscriptions', Component: Subscriptions, pattern: '/subscriptions' },
  { page: 'support-sign-in', Component: SupportSignIn, pattern: '/extend-support-subscription' },
  { page: 'support-sign-in', Component: SupportSignIn, pattern: '/my-extend-support-subscription' },
  {
    page: 'support-extension',
    Component: SupportExtension,
    pattern: '/buy-suite-nc-support-extension',
  },
]);
