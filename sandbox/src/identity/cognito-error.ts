/** A refusal, under the name and with the wording that Cognito gives it. */
export class CognitoError extends Error {
  constructor(
    override readonly name: `${string}Exception`,
    message: string,
  ) {
    super(message);
  }
}

export function notAuthorised(message: string): CognitoError {
  return new CognitoError('NotAuthorizedException', message);
}

export function invalidParameter(message: string): CognitoError {
  return new CognitoError('InvalidParameterException', message);
}
