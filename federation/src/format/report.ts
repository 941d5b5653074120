/** What a browser says after it has tried a version. */
export interface LoadReport {
  module: string;
  version: string;
  failed: boolean;
}

export const reportPath = '/_release/reports';
