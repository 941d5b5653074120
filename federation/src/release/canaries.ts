import type { Canary, ReleaseState } from './schemas';

/** A module has at most one canary. Those of different modules run side by side. */
export function canaryOf(state: ReleaseState, module: string): Canary | undefined {
  return state.canaries.find((canary) => canary.module === module);
}

export function withoutCanaries(state: ReleaseState, ...modules: string[]): ReleaseState {
  return { ...state, canaries: state.canaries.filter(({ module }) => !modules.includes(module)) };
}
