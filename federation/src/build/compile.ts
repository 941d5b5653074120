import webpack, { type Compilation, type Configuration } from 'webpack';

/** Runs webpack once. Its errors become one thrown error, and its warnings are printed. */
export function compile(config: Configuration): Promise<Compilation> {
  return new Promise((resolve, reject) => {
    webpack(config, (error, stats) => {
      if (error || !stats) return reject(error ?? new Error('webpack gave no result.'));
      const report = stats.toString('errors-warnings');
      if (stats.hasErrors()) return reject(new Error(report));
      if (stats.hasWarnings()) console.warn(report);
      resolve(stats.compilation);
    });
  });
}
