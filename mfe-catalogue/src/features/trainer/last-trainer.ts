import { stored } from '@aerodeck/module-kit/storage';
import type { TrainerChoices } from '../configurator/configurator-path';

/** What this tab last chose, so that the way back from the requirements finds it again. */
export const lastTrainer = stored(
  'aerodeck.trainer',
  (data) => data as { choices?: TrainerChoices; selectionId?: string },
  'tab',
);
