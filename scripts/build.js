import { buildAll } from './steps/build.js';

// `npx aerodeck` in a clone runs `prepare`, silently and every time. The command sees to itself.
const isNpx = process.env.npm_command === 'exec' && process.env.npm_lifecycle_event === 'prepare';
if (!isNpx) buildAll();
