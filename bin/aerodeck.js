#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/aerodeck.js', import.meta.url);

// Only a fresh clone lacks the bundle: an installed package brings it.
if (!existsSync(main)) {
  const { buildCommand } = await import('../scripts/steps/build.js');
  buildCommand();
}
await import(main.href);
