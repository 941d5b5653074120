import { buildAll } from './steps/build.js';

buildAll();
process.argv.splice(2, 0, 'start');
await import('../bin/aerodeck.js');
