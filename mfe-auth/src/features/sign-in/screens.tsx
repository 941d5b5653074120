import type { IdentitySettings } from '@aerodeck/shared-domain';
import type { Slots } from '@aerodeck/shared-domain/contract';
import { Loading } from '@aerodeck/shared-ui';
import type { SignUpAttribute, SocialProvider } from '@aws-amplify/ui';
import { Authenticator, useAuthenticator, type AuthenticatorProps } from '@aws-amplify/ui-react';
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import type { Language } from '../languages/languages';
import { text } from '../languages/vocabulary';
import { createFormFields } from './form-fields';
import { screenParts } from './screen-parts';
import { createSignInFlow } from './sign-in-flow';
import { useTransitions } from './use-transitions';
import { useTranslatedLabels } from './use-translated-labels';

type ScreensProps = Slots['sign-in'] & {
  identity: IdentitySettings;
  providers: string[];
  language: Language;
};

const betweenScreens = new Set([null, 'idle', 'setup', 'transition', 'authenticated', 'signOut']);

/** Amplify's Authenticator, set up from the shop's settings. */
export function Screens({
  identity,
  providers,
  language,
  initialView,
  email,
}: ScreensProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [flow] = useState(createSignInFlow);
  const { route, submitForm } = useAuthenticator((context) => [context.route]);
  const isWaiting = betweenScreens.has(route);
  useTransitions(flow);
  useTranslatedLabels(ref);

  // A new screen replaces the control that had the focus. The tabs keep theirs.
  const hasLeftTabs = useRef(false);
  useEffect(() => {
    const isTab = route === 'signIn' || route === 'signUp';
    if (isWaiting || (isTab && !hasLeftTabs.current)) return;
    hasLeftTabs.current = !isTab;
    ref.current?.querySelector('input')?.focus();
  }, [route, isWaiting]);

  // The machine trims every value but `password`, so a password that starts or ends with a space
  // could never equal its confirmation.
  function keepSpaces(event: SubmitEvent): void {
    const values = Object.fromEntries(new FormData(event.target));
    const confirmation = values.confirm_password;
    if (typeof confirmation !== 'string' || confirmation === confirmation.trim()) return;
    event.preventDefault();
    event.stopPropagation();
    submitForm({ ...values, confirm_password: { trim: () => confirmation } });
  }

  return (
    <div ref={ref} onSubmitCapture={keepSpaces}>
      {isWaiting && <Loading label={`${text('wait')}…`} />}
      <Authenticator
        // Its fields keep the labels that they were first drawn with.
        key={language}
        initialState={initialView}
        loginMechanisms={identity.loginMechanisms}
        signUpAttributes={identity.signUpAttributes as SignUpAttribute[]}
        socialProviders={providers as SocialProvider[]}
        formFields={createFormFields(identity, flow, email)}
        components={screenParts}
        // Its type also asks for an overload with a server context, which it never calls.
        services={flow.services as AuthenticatorProps['services']}
      />
    </div>
  );
}
