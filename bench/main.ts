import { cpus, totalmem } from 'node:os';
import { postgresUrl } from '../e2e/support/database';
import { benchmarkConsole } from './console';
import { benchmarkDownloads } from './downloads';
import { benchmarkImport } from './import';
import { benchmarkLargeCustomer } from './large-customer';
import { benchmarkRosters } from './rosters';
import { benchmarkPages, benchmarkServer } from './shop';
import { benchmarkStoredEvents } from './stored-events';

const benchmarks = {
  pages: benchmarkPages,
  server: benchmarkServer,
  import: benchmarkImport,
  rosters: benchmarkRosters,
  large: benchmarkLargeCustomer,
  events: benchmarkStoredEvents,
  console: benchmarkConsole,
  downloads: benchmarkDownloads,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);

if (!postgresUrl || names.some((name) => !Object.hasOwn(benchmarks, name))) {
  console.error(
    `Usage, with PostgreSQL: npm run bench [-- ${Object.keys(benchmarks).join(' | ')}]`,
  );
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus().length} × ${cpus()[0].model}, ${memory}, Node ${process.version}\n`);
for (const name of names) await benchmarks[name]();
