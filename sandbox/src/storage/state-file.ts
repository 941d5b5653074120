import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export interface StateFile<State> {
  /** Change it in place, then call `save`. */
  readonly state: State;
  save(): void;
}

/** Replaces a file in one step, so that a killed process leaves the old text or the new. */
export function replaceFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.next`, text, { mode: 0o600 });
  renameSync(`${path}.next`, path);
}

/** A small JSON document, rewritten whole. Data that grows with use belongs in a journal. */
export function openStateFile<State>(path: string, initial: () => State): StateFile<State> {
  const isNew = !existsSync(path);
  const state = isNew ? initial() : readState<State>(path);
  const save = (): void => replaceFile(path, JSON.stringify(state));
  if (isNew) save();
  return { state, save };
}

function readState<State>(path: string): State {
  const text = readFileSync(path, 'utf8');
  try {
    return JSON.parse(text) as State;
  } catch (cause) {
    throw new Error(`The sandbox's file ${path} is damaged. Restore it or delete it.`, { cause });
  }
}
