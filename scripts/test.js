import { buildAll } from './steps/build.js';
import { provideChromium } from './steps/chromium.js';
import { announce, run } from './steps/run.js';
import { runJest, runPlaywright } from './steps/test-runners.js';
import { testServers } from './steps/test-servers.js';

const checks = {
  'ESLint and Prettier': 'lint',
  Types: 'check:types',
  'Import rules': 'check:imports',
};

// Leaving through `exit` stops the test servers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

buildAll();
await provideChromium();

const missing = [];
for (const { name, setting, start } of testServers) {
  if (process.env[setting]) continue;
  announce(`Starting ${name}`);
  const url = await start();
  if (url) process.env[setting] = url;
  else missing.push(`${name} is not installed, and ${setting} is not set.`);
}
if (process.env.CI && missing.length > 0) {
  console.error(`CI skips no test.\n${missing.join('\n')}`);
  process.exit(1);
}

const results = [];
for (const [name, script] of Object.entries(checks)) {
  announce(name);
  if (!run('npm', ['run', '-s', script])) results.push({ name, status: 'failed' });
}
announce('Jest');
results.push(...runJest());
announce('Browser tests');
results.push(...runPlaywright());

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
