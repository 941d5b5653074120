import { existsSync } from 'node:fs';
import path from 'node:path';

/** The first of these programs on the PATH, or else in one of the other folders. */
export function findProgram(names, otherFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...otherFolders];
  return folders
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

/** The browser of the setting or the PATH. Without one, Playwright uses its own. */
export function findChromium() {
  // The headless shell comes first: it opens a page for a fraction of the full browser's work.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM_PATH || findProgram(names);
}
