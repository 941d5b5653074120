/** What a browser says after it has tried a version. */
export interface LoadReport {
  module: string;
  version: string;
  failed: boolean;
}

/** What a browser says when a version's code has thrown. */
export interface ErrorReport {
  module: string;
  version: string;
  message: string;
  /** Such as `account/1.4.0-3fa9c1d2/entry.js:1:324`, the innermost first. */
  frames: string[];
}

export const reportPath = '/_release/reports';
