import { buildAll } from './steps/build.js';
import { provideChromium } from './steps/chromium.js';
import { provideFirefox } from './steps/firefox.js';
import { provideLinters } from './steps/linters.js';
import { announce, runInBackground } from './steps/run.js';
import { runJest, runPlaywright } from './steps/test-runners.js';
import { startTestServers } from './steps/test-servers.js';

const checks = {
  'ESLint and Prettier': 'lint',
  'Generated API types': 'check:api',
  Types: 'check:types',
  'Import rules': 'check:imports',
};

buildAll();
await provideChromium();

const missing = [...provideFirefox(), ...provideLinters(), ...(await startTestServers())];
if (process.env.CI && missing.length > 0) {
  console.error(`CI skips no test.\n${missing.join('\n')}`);
  process.exit(1);
}

// Tests often wait for a server or a timer, and the checks fill those gaps.
announce(`In the background: ${Object.keys(checks).join(', ')}`);
const failedChecks = Object.entries(checks).map(async ([name, script]) =>
  (await runInBackground('npm', ['run', '-s', script])) ? [] : [{ name, status: 'failed' }],
);
announce('Jest');
const results = runJest();
announce('Browser tests');
results.push(...runPlaywright());
results.push(...(await Promise.all(failedChecks)).flat());

const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((status) =>
  results.filter((result) => result.status === status),
);
const lines = [
  ...skipped.map(({ name }) => `Skipped: ${name}`),
  ...missing,
  ...failed.map(({ name }) => `Failed: ${name}`),
  `${passed.length} passed, ${failed.length} failed` +
    (skipped.length > 0 ? `, ${skipped.length} skipped` : ''),
];
console.log(`\n${lines.join('\n')}`);
process.exitCode = failed.length > 0 ? 1 : 0;
