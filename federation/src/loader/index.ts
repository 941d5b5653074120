export { extensionPrefix, extensionsAt, linksByPlace, linksOf, pagesOf } from '../format/additions';
export {
  devVersion,
  payloadElementId,
  type PagePayload,
  type ReleaseDescription,
  type VersionDescription,
} from '../format/description';
export { documentMarks, type Route } from '../format/manifest';
export { matchRoute } from '../format/match-route';
export { titleIn } from '../format/title-in';
export { adoptStylesheet } from './adopt-stylesheet';
export {
  loadScript,
  loadStylesheet,
  refetch,
  type FileAddress,
  type StyleRoot,
} from './load-files';
export { sendReport } from './reporter';
export { createLoader, type Loaded, type Loader } from './loader';
