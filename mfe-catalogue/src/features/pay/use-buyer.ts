import { useSessionStore } from '@aerodeck/module-kit/session';

export interface Buyer {
  email: string;
  accountId?: string;
}

export function useBuyer(): Buyer | undefined {
  const { email, status } = useSessionStore();
  return email && status === 'authenticated' ? { email } : undefined;
}
