import type { Alarm, Flaw } from '@aerodeck/api';
import type { SettingName, SettingsWith } from '../settings/schema';

export interface Finding {
  check: string;
  status: 'ok' | 'failed' | 'skipped';
  detail: string;
  /** How to mend it. */
  fix?: string;
}

export interface DoctorOptions {
  /** Sends a test message there. */
  mailTo?: string;
}

export interface Check<Name extends SettingName = never> {
  name: string;
  /** It is skipped without these. */
  needs: SettingName[];
  /** Other settings that it reads. With one of them wrong, it would try the wrong service. */
  reads?: RegExp;
  /** Says what is right, or throws. */
  run(settings: SettingsWith<Name>, options: DoctorOptions): Promise<string>;
  /** The advice for an error that brings none of its own. */
  fix: string;
}

/** Types the settings that a check needs as present. */
export function defineCheck<Name extends SettingName = never>(
  check: Check<Name> & { needs: Name[] },
): Check {
  return check;
}

/** A fault with its own remedy. */
export class Fault extends Error {
  readonly fix: string;

  constructor(detail: string, fix: string) {
    super(detail);
    this.fix = fix;
  }
}

export function withWarnings(detail: string, warnings: string[]): string {
  return [detail, ...warnings.map((warning) => `Warning: ${warning}`)].join('\n');
}

/** Throws for any flaw that is not minor. The minor ones are warnings. */
export function judge(flaws: Flaw[], otherwise: string): string {
  const faults = flaws.filter(({ isMinor }) => !isMinor);
  const warnings = flaws.filter(({ isMinor }) => isMinor).map((one) => `${one.detail} ${one.fix}`);
  if (faults.length === 0) return withWarnings(otherwise, warnings);
  throw new Fault(
    withWarnings(faults.map(({ detail }) => detail).join('\n'), warnings),
    [...new Set(faults.map(({ fix }) => fix))].join(' '),
  );
}

export function asFlaw({ title, detail, fix, urgent }: Alarm): Flaw {
  return { detail: `${title}. ${detail}`, fix, isMinor: !urgent };
}
