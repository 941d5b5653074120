import { NetworkError } from './identity-errors';

const limitMs = 20_000;

/** Amplify's calls have no time limit and cannot be aborted, so this only stops waiting. */
export function withTimeLimit<Result>(call: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NetworkError('timeout')), limitMs);
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
