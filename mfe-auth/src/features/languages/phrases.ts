import {
  configurationError,
  noCurrentUser,
  signOutTimeout,
  tookTooLong,
} from '../../session/identity-errors';

const field = (label: string, ...others: string[]): [string, ...string[]] => [
  label,
  `Enter your ${label}`,
  `Enter your ${label.toLowerCase()}`,
  ...others,
];

/**
 * Amplify looks a translation up by its English wording, and often has several wordings for one
 * thing. This lists them under the name of the text that translates them all.
 */
export const phrases = {
  language: ['Language'],
  signIn: ['Sign In', 'Sign in'],
  createAccount: ['Create Account'],
  signInWith: ['Sign In with {provider}'],
  signUpWith: ['Sign Up with {provider}'],
  or: ['or'],
  forgotPassword: ['Forgot your password?'],
  resetPassword: ['Reset Password'],
  changePassword: ['Change Password'],
  backToSignIn: ['Back to Sign In'],
  sendCode: ['Send code'],
  resendCode: ['Resend Code'],
  confirm: ['Confirm', 'Submit', 'Verify'],
  skip: ['Skip'],
  wait: [
    'Loading',
    'Signing in',
    'Creating Account',
    'Confirming',
    'Changing',
    'Sending',
    'Submitting',
  ],
  dismiss: ['Dismiss alert'],
  showPassword: ['Show password'],
  passwordHidden: ['Password is hidden'],
  passwordShown: ['Password is shown'],

  email: field('Email'),
  phone: field('Phone Number'),
  dialCode: ['Country code'],
  username: field('Username', ...field('Preferred Username')),
  password: field('Password'),
  newPassword: ['New Password'],
  confirmPassword: ['Confirm Password', 'Please confirm your Password'],
  code: field('Confirmation Code', 'Code', 'Code *', 'Enter your code'),
  name: field('Name'),
  givenName: field('Given Name'),
  middleName: field('Middle Name'),
  familyName: field('Family Name'),
  nickname: field('Nickname'),
  birthdate: field('Birthdate'),
  profile: ['Profile', 'Add your Profile'],
  website: ['Website', 'Add your Website'],
  address: ['Address'],
  gender: ['Gender'],
  picture: ['Picture'],
  timeZone: ['Time Zone'],
  updatedAt: ['Last Updated'],

  emailed: ['We Emailed You'],
  texted: ['We Texted You'],
  // Amplify puts the address after one of these, then the note on the delay. Hebrew opens and
  // closes a left-to-right run around it.
  codeEmailed: ['Your code is on the way. To log in, enter the code we emailed to'],
  codeTexted: ['Your code is on the way. To log in, enter the code we texted to'],
  codeSent: ['Your code is on the way. To log in, enter the code we sent you'],
  mayTakeAMinute: ['It may take a minute to arrive'],
  enterSmsCode: ['Confirm SMS Code'],
  enterAppCode: ['Confirm TOTP Code'],
  enterCode: ['Confirm MFA Code', 'Confirm Email Code'],
  chooseMethod: [
    'Select MFA Type',
    'Multi-Factor Authentication',
    'Multi-Factor Authentication Setup',
  ],
  app: ['Authenticator App (TOTP)'],
  sms: ['Text Message (SMS)'],
  setUpApp: ['Set up an authenticator app'],
  scanOrCopy: ['Scan the QR code with the app, or enter this key. Then enter the code it shows.'],
  qrCode: ['QR code'],
  copy: ['Copy'],
  copied: ['Copied'],
  verifyContact: ['Account recovery requires verified contact information', 'Verify Contact'],
  codeResent: ['We sent a new code.'],
  neverConfirmed: ['This account was never confirmed, so we sent a new code.'],
  maybeUnconfirmed: [
    'If this address has an account that was never confirmed, we sent a new code. Otherwise, go back to sign in.',
  ],
  confirmFirst: ['No code? Confirm your account first'],
  choosePassword: [
    'Your account is confirmed. To choose a password, enter the second code that we just sent.',
  ],
  accountConfirmed: ['Your account is confirmed. You can sign in now.'],
  passwordChanged: ['Your password has been changed. Sign in with the new one.'],
  openApp: ['Open your authenticator app and enter the code that it shows.'],
  lostPhone: ['Lost your phone? Contact support to get back into your account.'],
  accountDeleted: ['Your account has been deleted.'],
  signedOutEverywhere: ['You have been signed out everywhere.'],

  minLength: ['Password must have at least {n} characters'],
  lowerCase: ['Password must have lower case letters'],
  upperCase: ['Password must have upper case letters'],
  numbers: ['Password must have numbers'],
  special: ['Password must have special characters'],
  mustMatch: ['Your passwords must match'],
  emptyUsername: ['Username cannot be empty'],
  emptyPassword: ['Password cannot be empty'],
  emptyCode: ['Confirmation code cannot be empty'],
  emptyResponse: ['Challenge response cannot be empty'],
  emptyField: ['Fill in this field.'],
  invalidField: ['Check what you entered in this field.'],
  incorrect: ['Incorrect username or password.'],
  invalidPassword: ['Invalid password format'],
  invalidPhone: ['Invalid phone number format.'],
  invalidEmail: ['Invalid email address format.'],
  tooShort: ['Password did not conform with policy: Password not long enough'],
  userExists: ['User already exists'],
  emailExists: ['An account with the given email already exists.'],
  noUser: ['User does not exist.', 'Username/client id combination not found.'],
  passwordAttempts: ['Password attempts exceeded'],
  attemptLimit: ['Attempt limit exceeded, please try after some time.'],
  wrongCode: ['Invalid verification code provided, please try again.'],
  expiredCode: ['Invalid code provided, please request a code again.'],
  tookTooLong: [tookTooLong],
  cannotReset: ['User password cannot be reset in the current state.'],
  alreadyConfirmed: ['User is already confirmed.'],
  disabled: ['User is disabled.'],
  resetRequired: ['Password reset required for the user'],
  sessionRevoked: [
    'Access Token has been revoked',
    'Refresh Token has been revoked',
    'Invalid Refresh Token.',
  ],
  sessionExpired: ['Refresh Token has expired'],
  notSignedIn: [noCurrentUser, 'The user is not authenticated'],
  signedOut: ['You have been signed out.'],
  signOutTimeout: [signOutTimeout],
  cancelled: ['Sign-in was cancelled.'],
  network: ['Network error. Check your connection and try again.'],
  unexpected: ['Something went wrong. Please try again in a moment.'],
  device: ['Device configuration error'],
  configuration: [configurationError],
} as const satisfies Record<string, readonly [string, ...string[]]>;

export type TextName = keyof typeof phrases;
export type Texts = Record<TextName, string>;

const policy = 'Password did not conform with policy: Password must have';

/** Messages that are written for programmers. They are replaced in English too. */
export const rewordings: Record<string, TextName> = {
  'username is required to signIn': 'emptyUsername',
  'username is required to signUp': 'emptyUsername',
  'username is required to resetPassword': 'emptyUsername',
  'password is required to signIn': 'emptyPassword',
  'newPassword is required to confirmResetPassword': 'emptyPassword',
  'Password is required': 'emptyPassword',
  'Confirm Password is required': 'mustMatch',
  'code is required to confirmSignUp': 'emptyCode',
  'confirmationCode is required to confirmResetPassword': 'emptyCode',
  'confirmation code is required to confirmUserAttribute': 'emptyCode',
  'challengeResponse is required to confirmSignIn': 'emptyResponse',
  [`${policy} lowercase characters`]: 'lowerCase',
  [`${policy} uppercase characters`]: 'upperCase',
  [`${policy} numeric characters`]: 'numbers',
  [`${policy} symbol characters`]: 'special',
  'Code mismatch': 'wrongCode',
  'Invalid code received for user': 'wrongCode',
  'The verification code you entered is incorrect. Please try again.': 'wrongCode',
  // Amplify says this when the whole sign-in has expired, and there is no code to ask for.
  'Your verification code has expired. Please request a new code.': 'tookTooLong',
  'Cannot reset password for the user as there is no registered/verified email or phone_number':
    'verifyContact',
  'User needs to be authenticated to call this API.': 'notSignedIn',
  'Invalid code or auth state for the user.': 'wrongCode',
  'Invalid session for the user.': 'tookTooLong',
  'Invalid session for the user, session can only be used once.': 'tookTooLong',
  'An error occurred while validating the state.': 'tookTooLong',
  invalid_grant: 'tookTooLong',
  'Access Token has expired': 'sessionExpired',
  'Invalid Access Token': 'notSignedIn',
  'An account with the given phone_number already exists.': 'userExists',
  'Too many requests': 'attemptLimit',
  'Rate exceeded': 'attemptLimit',
  'A network error has occurred.': 'network',
  'Failed to fetch': 'network',
  'User cancelled OAuth flow.': 'cancelled',
  access_denied: 'cancelled',
  'Device does not exist.': 'device',
  'Either deviceKey, deviceGroupKey or secretPassword were not found during the sign-in process.':
    'device',
  'Auth UserPool not configured.': 'configuration',
  'oauth param not configured.': 'configuration',
};

export const textNames = Object.keys(phrases) as TextName[];

const listed = new Set<string>(Object.values(phrases).flat());

/** The English phrase for an error's message. One that we do not know is shown only if it is fit. */
export function phraseFor(message: string, isFit = false): string {
  const name = Object.hasOwn(rewordings, message) ? rewordings[message] : undefined;
  if (name) return phrases[name][0];
  if (isFit || listed.has(message)) return message;
  // Amplify's essay on a challenge that it has forgotten.
  if (message.includes('signIn was not called')) return tookTooLong;
  // Cognito words a password that breaks its pattern as a regular expression.
  const isAboutPassword = /Value.* at '\w*password' failed/i.test(message);
  return phrases[isAboutPassword ? 'invalidPassword' : 'unexpected'][0];
}
