import { create } from 'zustand';

/** `unavailable`: the auth module did not load, or sign-in is not configured. */
export type SessionStatus = 'configuring' | 'authenticated' | 'unauthenticated' | 'unavailable';

/** Who is signed in. The auth module writes it, all others read it. It never holds a token. */
export interface Session {
  status: SessionStatus;
  email: string | undefined;
  emailVerified: boolean;
  /** A valid id token, refreshed if need be, or nothing when nobody is signed in. */
  getIdToken(options?: { forceRefresh?: boolean }): Promise<string | undefined>;
  signOut(): Promise<void>;
}

export const useSessionStore = create<Session>()(() => ({
  status: 'configuring',
  email: undefined,
  emailVerified: false,
  getIdToken: () => Promise.resolve(undefined),
  signOut: () => Promise.resolve(),
}));
