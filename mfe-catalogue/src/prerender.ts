import { prerender } from '@aerodeck/module-kit/prerender';
import Cart from './pages/cart';
import Home from './pages/home';
import IosRequirements from './pages/ios-requirements';
import Suite from './pages/suite';
import Trainer from './pages/trainer';
import WindowsRequirements from './pages/windows-requirements';

// Only the running shop knows the paths and what is on sale, so each page has gaps for its view.
const fromViews = {
  home: Home,
  trainer: Trainer,
  suite: Suite,
  'windows-requirements': WindowsRequirements,
  'ios-requirements': IosRequirements,
};

export default prerender([
  ...Object.entries(fromViews).map(([page, Component]) => ({ page, Component, pattern: '/*' })),
  { page: 'cart', Component: Cart, pattern: '/cart' },
]);
