export {
  hotUpdateEvent,
  payloadElementId,
  type PagePayload,
  type ReleaseDescription,
} from '../format/description';
export { documentMarks, type Route } from '../format/manifest';
export { matchRoute } from '../format/match-route';
export { loadScript, loadStylesheet, type StyleRoot } from './load-files';
export { createLoader, type Loaded, type Loader } from './loader';
