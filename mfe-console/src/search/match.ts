import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { createContext } from 'react';

export type Found = AnswerOf<'POST /api/admin/matches'>;
export type Match = Found['matches'][number];

/** The match that was last opened, so that a school's page can go straight to the key. */
export const OpenedMatch = createContext<Match | undefined>(undefined);
