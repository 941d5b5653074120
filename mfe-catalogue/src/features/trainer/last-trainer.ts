import { stored } from '@aerodeck/module-kit/storage';
import type { Choices } from '@aerodeck/module-kit/storefront';

/** What this tab last chose, so that the way back from the requirements finds it again. */
export const lastTrainer = stored(
  'aerodeck.trainer',
  (data) => data as { choices?: Choices; selectionId?: string },
  'tab',
);
