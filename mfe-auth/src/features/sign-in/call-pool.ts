import { displayAddress, readKnownAddress } from '@aerodeck/module-kit/readers';
import { signIn, type SignInInput, type SignInOutput } from 'aws-amplify/auth';
import { messageOf } from '../../session/identity-errors';
import { setNotice } from '../../session/notice-store';
import { withTimeLimit } from '../../session/time-limit';
import { isExplainedRefusal } from '../forms/explained-refusal';

// The Authenticator keeps only an error's message, which does not say where it came from.
const refusals = new Set<string>();

/** Whether an error's message is the pool's own reason for a refusal. */
export function isRefusal(message: string): boolean {
  return refusals.has(message);
}

export function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === `${name}Exception`;
}

export function send<Input, Output>(
  call: (input: Input) => Promise<Output>,
  input: Input,
): Promise<Output> {
  setNotice(undefined);
  return withTimeLimit(call(input)).catch((error: unknown) => {
    if (isExplainedRefusal(error)) refusals.add(messageOf(error));
    throw error;
  });
}

const unknownUser = /^(UserNotFound|NotAuthorized)Exception$/;

/**
 * One address is one customer, however it is typed. The pool may also hold an address with its
 * domain in Unicode, so that spelling is tried when it does not seem to know the `xn--` one.
 */
export async function sendAsKnown<Input extends { username: string }, Output>(
  call: (input: Input) => Promise<Output>,
  input: Input,
): Promise<Output> {
  const username = poolName(input.username);
  try {
    return await send(call, { ...input, username });
  } catch (error) {
    const unicode = username.includes('@') ? displayAddress(username) : username;
    if (unicode === username || !(error instanceof Error && unknownUser.test(error.name)))
      throw error;
    return send(call, { ...input, username: unicode }).catch((second: unknown) => {
      throw error.name === 'UserNotFoundException' ? second : error;
    });
  }
}

export function poolName(typed: string): string {
  return /[@＠]/.test(typed) ? readKnownAddress(typed) : typed.trim();
}

export function sendSignIn(input: SignInInput): Promise<SignInOutput> {
  return sendAsKnown(signIn, input).catch((error: unknown) => {
    // An earlier attempt may have succeeded after its time limit.
    if (isNamed(error, 'UserAlreadyAuthenticated'))
      return { isSignedIn: true, nextStep: { signInStep: 'DONE' } };
    // When a reply is lost, Amplify answers the same challenge again, which is used up by then.
    if (messageOf(error).startsWith('Invalid session')) return sendAsKnown(signIn, input);
    throw error;
  });
}
