import { setSessionHint } from '@aerodeck/module-kit/session';
import { publishSession } from './session';

let holds = 0;

/**
 * Tokens arrive before the widget has offered to verify an address, and pages remove the widget
 * once they see a customer. So an open widget holds the news back until it is done.
 */
export function holdSignIn(): () => void {
  holds += 1;
  return () => {
    holds -= 1;
    void publishSession();
  };
}

export function announceSignIn(): void {
  setSessionHint(true);
  if (holds === 0) void publishSession();
}
