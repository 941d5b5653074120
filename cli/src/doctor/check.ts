import type { SettingName, SettingsWith } from '../settings/schema';

export interface Finding {
  check: string;
  status: 'ok' | 'failed' | 'skipped';
  detail: string;
  /** How to mend it. */
  fix?: string;
}

export interface Check<Name extends SettingName = never> {
  name: string;
  /** It is skipped without these. */
  needs: SettingName[];
  /** Other settings that it reads. With one of them wrong, it would try the wrong service. */
  reads?: RegExp;
  /** Says what is right, or throws. */
  run(settings: SettingsWith<Name>): Promise<string>;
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
