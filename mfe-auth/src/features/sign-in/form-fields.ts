import type { IdentitySettings } from '@aerodeck/module-kit/domain';
import { addressInput } from '@aerodeck/module-kit/readers';
import type { AuthFormFields, FormFields } from '@aws-amplify/ui';
import { issuer } from '../authenticator-app/issuer';
import { text } from '../languages/vocabulary';
import { attributeField } from './attribute-field';
import type { Flow } from './flow';

/** Amplify passes any other option on to the field's component. */
type Field = FormFields[string] & {
  defaultValue?: string;
  dialCodeLabel?: string;
  inputMode?: 'numeric' | 'email';
};

/**
 * The Authenticator takes these once but reads them at every render. They are getters, so that they
 * follow the language and Cognito's last answer.
 */
export function createFormFields(
  { loginMechanisms, signUpAttributes }: IdentitySettings,
  flow: Flow,
): AuthFormFields {
  const prefilled = (name: string | undefined): Field => ({
    ...(name === 'email' && { ...addressInput, defaultValue: flow.address }),
    ...(name === 'phone_number' && { dialCodeLabel: text('dialCode') }),
  });
  const attributes = (names: string[]): FormFields =>
    Object.fromEntries(
      names.map((name) => {
        const field = attributeField(name);
        return [name, { ...field, ...prefilled(name), placeholder: field.label, isRequired: true }];
      }),
    );
  const newPassword = (label: string): FormFields => ({
    password: passwordField({ label }),
    confirm_password: passwordField({}),
  });
  const [mechanism] = loginMechanisms;

  return {
    get signIn() {
      return {
        username: prefilled(mechanism),
        password: passwordField({ autocomplete: 'current-password' }),
      };
    },
    get signUp() {
      return {
        ...attributes(signUpAttributes),
        ...Object.fromEntries(loginMechanisms.map((name) => [name, prefilled(name)])),
        ...newPassword('Password'),
      };
    },
    get forgotPassword() {
      const { label } = attributeField(mechanism ?? 'email');
      return { username: { ...prefilled(mechanism), label } };
    },
    get confirmResetPassword() {
      return { ...code, ...newPassword('New Password') };
    },
    get forceNewPassword() {
      return { ...newPassword('New Password'), ...attributes(flow.missingAttributes) };
    },
    confirmSignUp: code,
    confirmSignIn: code,
    confirmVerifyUser: code,
    setupTotp: { ...code, QR: { totpIssuer: issuer() } },
  };
}

// A number field would drop a code's leading zero.
const code: Record<string, Field> = {
  confirmation_code: { placeholder: 'Enter your code', inputMode: 'numeric' },
};

function passwordField(options: Field): Field {
  const labels = {
    showPasswordButtonLabel: text('showPassword'),
    passwordIsHiddenLabel: text('passwordHidden'),
    passwordIsShownLabel: text('passwordShown'),
  };
  return { ...options, ...labels };
}
