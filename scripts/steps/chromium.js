import { existsSync } from 'node:fs';
import { announce, findProgram, run } from './run.js';
import { installFromDebian } from './system-packages.js';

/** The browser of the setting or the PATH. Without one, Playwright uses its own. */
export function findChromium() {
  // The headless shell comes first: it opens a page for a fraction of the full browser's work.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM_PATH || findProgram(names);
}

export async function provideChromium() {
  const { chromium } = await import('@playwright/test');
  const isThere = () => existsSync(findChromium() ?? chromium.executablePath());
  if (isThere()) return;
  if (process.env.CHROMIUM_PATH) throw new Error('CHROMIUM_PATH names no file.');

  installFromDebian('chromium-headless-shell');
  if (isThere()) return;
  announce('Installing Chromium with Playwright');
  run('npm', ['exec', 'playwright', 'install', 'chromium']);
  if (!isThere()) throw new Error('Chromium could not be installed. Set CHROMIUM_PATH to one.');
}
