import { createContext } from 'react';
import { keptSignIn } from '../forms/keep-step';
import { detourTo, type Answer, type Detour } from './steps';

/** What one screen of the widget must remember for the next. It lives in memory only. */
export interface Flow {
  /** The screen that is shown. */
  route?: string;
  /** The last address that was given, which each form starts with. */
  address?: string;
  /** For signing in once the account is confirmed. A reload loses it. */
  password?: string;
  isOldSignUp?: boolean;
  /** The account that has just been confirmed. */
  confirmed?: string;
  /** The attributes that Cognito wants along with a forced new password. */
  missingAttributes: string[];
  /** Taken at the next change of screen. */
  detour?: Detour;
  /** The answer of the detour that is under way. */
  answer?: Answer;
}

export const FlowContext = createContext<Flow>({ missingAttributes: [] });

/** Starts at the step where this tab left off, if any. */
export function startFlow(address: string | undefined): Flow {
  const { step } = keptSignIn();
  return {
    address: step?.username.includes('@') ? step.username : address,
    isOldSignUp: step?.isOldSignUp,
    missingAttributes: [],
    detour: step && detourTo(step),
  };
}

/** Notes the screen, and gives the detour that is due. At the detour's form it is given up. */
export function arriveAt(flow: Flow, route: string): Detour | undefined {
  const { detour } = flow;
  flow.route = route;
  if (detour?.form === route) Object.assign(flow, { detour: undefined, answer: detour.answer });
  return detour;
}

export function noteAddress(
  flow: Flow,
  { name, value }: HTMLInputElement,
  mechanism?: string,
): void {
  if (name === 'email' || (name === 'username' && mechanism === 'email')) flow.address = value;
}
