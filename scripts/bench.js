import { buildAll } from './steps/build.js';
import { provideChromium } from './steps/chromium.js';
import { run } from './steps/run.js';
import { startTestServers } from './steps/test-servers.js';

buildAll();
await provideChromium();
for (const sentence of await startTestServers()) console.error(sentence);
const args = ['--import', 'tsx', 'bench/main.ts', ...process.argv.slice(2)];
process.exitCode = run(process.execPath, args) ? 0 : 1;
