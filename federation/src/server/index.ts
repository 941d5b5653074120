export { devVersion } from '../format/description';
export { isWellFormed } from '../format/is-well-formed';
export { readDevModules } from './dev-modules';
export { pageServer, type PageServerOptions } from './page-server';
export { visitorOf } from './select-versions';
export { inlineScriptSource } from './start-failure';
export { sendProblem } from './send-problem';
