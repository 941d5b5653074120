import { existsSync } from 'node:fs';
import { findProgram } from '../../module-kit/presets/find-program.js';
import { installFromDebian } from './system-packages.js';

export function findFirefox() {
  return process.env.FIREFOX_PATH || findProgram(['firefox-esr', 'firefox']);
}

/** Returns a sentence about it if Firefox cannot be had. */
export function provideFirefox() {
  if (!findFirefox()) installFromDebian('firefox-esr');
  if (!findFirefox()) return ['Firefox is not installed, and FIREFOX_PATH is not set.'];
  if (!existsSync(findFirefox())) throw new Error('FIREFOX_PATH names no file.');
  return [];
}
