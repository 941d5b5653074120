import { existsSync } from 'node:fs';
import { announce, findProgram, run } from './run.js';
import { installFromDebian } from './system-packages.js';

/** The browser of the setting or the PATH. Without one, Playwright uses its own. */
export function findChromium() {
  return (
    process.env.CHROMIUM_PATH || findProgram(['chromium', 'chromium-browser', 'google-chrome'])
  );
}

export async function provideChromium() {
  const { chromium } = await import('@playwright/test');
  const isThere = () => existsSync(findChromium() ?? chromium.executablePath());
  if (isThere()) return;
  if (process.env.CHROMIUM_PATH) throw new Error('CHROMIUM_PATH names no file.');

  installFromDebian('chromium');
  if (isThere()) return;
  announce('Installing Chromium with Playwright');
  run('npm', ['exec', 'playwright', 'install', 'chromium']);
  if (!isThere()) throw new Error('Chromium could not be installed. Set CHROMIUM_PATH to one.');
}
