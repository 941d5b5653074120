import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { cache, run } from './run.js';

// A result is { name, status }, and a status is passed, failed or skipped.

export function runJest() {
  const workers = `--maxWorkers=${Math.min(4, availableParallelism())}`;
  return collect(
    'Jest',
    (file) => run('npm', ['run', '-s', 'test:unit', '--', workers, '--json', '--outputFile', file]),
    (report) =>
      report.testResults.flatMap((suite) =>
        suite.assertionResults.map(({ fullName, status }) => ({
          name: fullName,
          status: status === 'passed' || status === 'failed' ? status : 'skipped',
        })),
      ),
  );
}

export function runPlaywright() {
  const statuses = { expected: 'passed', skipped: 'skipped' };
  const results = ({ specs = [], suites = [] }) => [
    ...specs.flatMap(({ file, title, tests }) =>
      tests.map((test) => ({
        name: `${file}: ${title}${test.projectName ? ` (${test.projectName})` : ''}`,
        status: statuses[test.status] ?? 'failed',
      })),
    ),
    ...suites.flatMap(results),
  ];
  return collect(
    'Playwright',
    (file) =>
      run('npm', ['run', '-s', 'test:browser', '--', '--reporter=list,json'], {
        PLAYWRIGHT_JSON_OUTPUT_FILE: file,
        TRANSLATED: 'on',
      }),
    results,
  );
}

function collect(runner, runTests, readResults) {
  const file = path.join(cache, `${runner}.json`);
  mkdirSync(cache, { recursive: true });
  rmSync(file, { force: true });
  const succeeded = runTests(file);
  const results = existsSync(file) ? readResults(JSON.parse(readFileSync(file, 'utf8'))) : [];

  // A runner can fail outside any test, on a file that does not load for instance.
  const isExplained = succeeded || results.some(({ status }) => status === 'failed');
  return isExplained ? results : [...results, { name: runner, status: 'failed' }];
}
