// Runs one command with PostgreSQL and S3 at hand, as `npm test` runs the tests.
import { run } from './steps/run.js';
import { startTestServers } from './steps/test-servers.js';

const [program, ...args] = process.argv.slice(2);
for (const sentence of await startTestServers()) console.error(sentence);
process.exitCode = run(program, args) ? 0 : 1;
