// What the catalogue's pages and the shell's frame show, worked out from the shop's data. The server
// fills prerendered HTML with these views and the browser renders them, so the two agree.

export { aircraftOf, findAircraft } from './aircraft';
export { inHtml, isSameName, readChoices, type Choices, type Option } from './choices';
export { frameView, type FrameView } from './frame-view';
export { homeView, type HomeView, type RangeView } from './home-view';
export type { Fact, ListingView, Picture } from './listing-view';
export { dueToday, type ConfiguratorView, type LowestPrice } from './configurator-view';
export { addressOf, buyPath, paths, requirementsPath, suitePath } from './paths';
export { requirementsView, type RequirementsView } from './requirements-view';
export { htmlPrice, type ShopData } from './shop-data';
export { suiteView, type SuiteView } from './suite-view';
export { trainerView, type TrainerView } from './trainer-view';
export { colourVariables } from './colours';
export { demoView } from './demo-view';
