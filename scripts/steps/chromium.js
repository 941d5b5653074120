import { existsSync } from 'node:fs';
import { findChromium } from '../../module-kit/presets/find-program.js';
import { announce, run } from './run.js';
import { installFromDebian } from './system-packages.js';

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
