import { execSync } from 'node:child_process';
import { findChromium } from './find-program.js';

/** Playwright downloads its own browser once, for a computer that has none. */
export default function installChromium() {
  if (!findChromium()) execSync('npx playwright install chromium', { stdio: 'inherit' });
}
