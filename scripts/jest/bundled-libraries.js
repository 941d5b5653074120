import path from 'node:path';
import { cache } from '../steps/run.js';

/**
 * Jest loads a library anew for each test file, at a cost for each of its modules. These have over
 * a thousand between them, so the tests get each as one file.
 */
export const bundledLibraries = Object.fromEntries(
  ['@paddle/paddle-node-sdk', 'jose', 'kysely'].map((name) => [
    name,
    path.join(cache, `${path.basename(name)}.mjs`),
  ]),
);
