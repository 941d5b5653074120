import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { readGeneratedSecrets } from './generated-secrets';
import {
  settingsSchema,
  type Environment,
  type SettingName,
  type Settings,
  type SettingsWith,
} from './schema';

/** The environment over `.env`, without the values that are blank. */
export function readEnvironment(): Environment {
  return withoutBlanks({ ...readSettingsFile('.env'), ...process.env });
}

export function readSettingsFile(file: string): Environment {
  return existsSync(file) ? withoutBlanks(parse(readFileSync(file))) : {};
}

function withoutBlanks(values: object): Environment {
  const trimmed = Object.entries(values as Environment).map(([name, value]) => [
    name,
    value?.trim(),
  ]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

/** The settings of a command, which fails with every fault named when there is one. */
export function readSettings<Name extends SettingName = never>(
  required: readonly Name[] = [],
  environment: Environment = readEnvironment(),
): SettingsWith<Name> {
  const { settings, faults } = checkSettings(required, environment);
  if (faults.length > 0) throw settingsError(faults);
  return settings as SettingsWith<Name>;
}

/** The sound settings, and a sentence for each other one. None quotes a value: it may be secret. */
export function checkSettings(
  required: readonly SettingName[],
  environment: Environment,
): { settings: Settings; faults: string[] } {
  const values = withGeneratedSecrets(environment);
  const issues = settingsSchema.safeParse(values).error?.issues ?? [];
  const bad = new Map(issues.map(({ path, message }) => [String(path[0]), message]));
  const sound = Object.entries(values).filter(([name]) => !bad.has(name));
  const faults = [
    ...required.filter((name) => !values[name]).map((name) => `${name} is not set.`),
    ...[...bad].map(([name, message]) => `${name} ${message}.`),
  ];
  return { settings: settingsSchema.parse(Object.fromEntries(sound)), faults };
}

export function settingsError(faults: readonly string[]): Error {
  const heading = faults.length > 1 ? [`${faults.length} settings need attention.`] : [];
  return new Error([...heading, ...faults].join('\n  '));
}

/** A shop on the sandbox shares its secrets with the other commands. A real one never does. */
function withGeneratedSecrets(environment: Environment): Environment {
  if (environment.PADDLE_ENVIRONMENT) return environment;
  const secrets = readGeneratedSecrets(settingsSchema.shape.DATA_DIR.parse(environment.DATA_DIR));
  return { ...secrets, ...environment };
}
