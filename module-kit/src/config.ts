import {
  defineModule as define,
  type ModuleConfig,
  type ModuleDefinition,
} from '@aerodeck/federation/build';
import type { ExtensionPointName } from '@aerodeck/shared-domain/contract';

/** Says all that a module adds to the shop. The default export of `module.config.ts`. */
export const defineModule: (definition: ModuleDefinition<ExtensionPointName>) => ModuleConfig =
  define;
