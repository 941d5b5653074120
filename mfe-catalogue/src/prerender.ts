import { aircraftFamily, aircraftTypes } from '@aerodeck/module-kit/domain';
import { prerender, type PublicPage } from '@aerodeck/module-kit/prerender';
import { paths } from './paths';
import Cart from './pages/cart';
import Home from './pages/home';
import IosRequirements from './pages/ios-requirements';
import Suite from './pages/suite';
import Trainer from './pages/trainer';
import WindowsRequirements from './pages/windows-requirements';

const codes = new Set([...aircraftTypes, ...aircraftTypes.map(aircraftFamily)]);

function forEachAircraft(path: string): Pick<PublicPage, 'pattern' | 'paths'> {
  return {
    pattern: `${path}/:aircraftType?`,
    paths: [path, ...[...codes].map((code) => `${path}/${code}`)],
  };
}

export default prerender([
  { page: 'home', Component: Home, pattern: '/' },
  { page: 'trainer', Component: Trainer, ...forEachAircraft(paths.trainer) },
  { page: 'suite', Component: Suite, ...forEachAircraft(paths.suite) },
  {
    page: 'windows-requirements',
    Component: WindowsRequirements,
    pattern: paths.requirements.Windows,
  },
  { page: 'ios-requirements', Component: IosRequirements, pattern: paths.requirements.iOS },
  { page: 'cart', Component: Cart, pattern: '/cart' },
]);
