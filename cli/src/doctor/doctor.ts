import { describeError, formatTable, printData, type JsonOption } from '../output';
import { checkProductionSettings } from '../serve/production-settings';
import { readEnvironment, readSettingsFile } from '../settings/read-settings';
import { settingsSchema, type Settings } from '../settings/schema';
import { Fault, withWarnings, type Check, type DoctorOptions, type Finding } from './check';
import { checks } from './checks';
import { doubtSettings } from './doubt-settings';

export async function doctor(options: JsonOption & DoctorOptions): Promise<void> {
  const { settings, faults } = checkProductionSettings(readEnvironment());
  const fix = 'Correct it in the environment or .env. docs/settings.md describes each setting.';
  const warned = (detail: string): string =>
    withWarnings(detail, doubtSettings(settings, readSettingsFile('.env')));
  const findings: Finding[] = [
    faults.length > 0
      ? { check: 'settings', status: 'failed', detail: warned(faults.join('\n')), fix }
      : { check: 'settings', status: 'ok', detail: warned('Complete.') },
    ...(await Promise.all(checks.map((check) => runCheck(check, settings, faults, options)))),
  ];

  const ok = findings.every(({ status }) => status !== 'failed');
  printData(options, { ok, findings }, () => formatTable(findings.flatMap(toRows)));
  if (!ok) process.exitCode = 1;
}

async function runCheck(
  check: Check,
  settings: Settings,
  faults: string[],
  options: DoctorOptions,
): Promise<Finding> {
  const wrong = Object.keys(settingsSchema.shape).filter(
    (name) => check.reads?.test(name) && faults.some((fault) => fault.startsWith(`${name} `)),
  );
  const lacking = new Set([...check.needs.filter((name) => !settings[name]), ...wrong]);
  if (lacking.size > 0) {
    return { check: check.name, status: 'skipped', detail: `Needs ${[...lacking].join(', ')}.` };
  }
  try {
    const detail = await check.run(settings, options);
    return { check: check.name, status: 'ok', detail };
  } catch (error) {
    const fix = error instanceof Fault ? error.fix : check.fix;
    return { check: check.name, status: 'failed', detail: describeError(error), fix };
  }
}

function toRows({ check, status, detail, fix }: Finding): string[][] {
  const lines = [...detail.split('\n'), ...(fix ? [`To mend: ${fix}`] : [])];
  return lines.map((line, index) => (index === 0 ? [status, check, line] : ['', '', line]));
}
