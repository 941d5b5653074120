import { fileURLToPath } from 'node:url';

export * from '../../module-kit/browser/command';

export const root = fileURLToPath(new URL('../..', import.meta.url));
