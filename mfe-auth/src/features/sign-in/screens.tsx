import type { IdentitySettings } from '@aerodeck/module-kit/domain';
import type { Slots } from '@aerodeck/module-kit';
import { Loading, Notice } from '@aerodeck/module-kit/ui';
import type { SignUpAttribute, SocialProvider } from '@aws-amplify/ui';
import { Authenticator, useAuthenticator } from '@aws-amplify/ui-react';
import {
  useEffect,
  useRef,
  useState,
  type ReactNode,
  type SubmitEvent,
  type SyntheticEvent,
} from 'react';
import { findFault, type Fault } from '../forms/find-fault';
import type { Language } from '../languages/languages';
import { addErrorText, text } from '../languages/vocabulary';
import { isRefusal } from './call-pool';
import { FlowContext, noteAddress, startFlow } from './flow';
import { createFormFields } from './form-fields';
import { readCorrections } from './read-corrections';
import { screenParts } from './screen-parts';
import { createServices } from './services';
import { useKeepScreen } from './use-keep-screen';
import { useOwnTexts } from './use-own-texts';
import { useTransitions } from './use-transitions';
import { useTypedValues } from './use-typed-values';
import styles from './widget.module.css';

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
  const [flow] = useState(() => startFlow(email));
  const { route, error, submitForm } = useAuthenticator((context) => [
    context.route,
    context.error,
  ]);
  const isWaiting = betweenScreens.has(route);
  useKeepScreen(flow);
  useTransitions(flow);
  const noteTyped = useTypedValues(ref, route, language);
  useOwnTexts(ref);

  // A new screen replaces the control that had the focus. The tabs keep theirs.
  const hasLeftTabs = useRef(false);
  useEffect(() => {
    const isTab = route === 'signIn' || route === 'signUp';
    if (isWaiting || (isTab && !hasLeftTabs.current)) return;
    hasLeftTabs.current = !isTab;
    ref.current?.querySelector('input')?.focus();
  }, [route, isWaiting]);

  // This renders before Amplify's alert does, which then finds our text for any error.
  if (error) addErrorText(language, String(error), isRefusal(error));

  const [fault, setFault] = useState<Fault & { route: string; language: Language }>();

  function readForm(event: SubmitEvent): void {
    const found = findFault(event.target);
    const corrections = readCorrections(event.target);
    setFault(found && { ...found, route, language });
    if (!found && Object.keys(corrections).length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    if (found) found.input.focus();
    else submitForm({ ...Object.fromEntries(new FormData(event.target)), ...corrections });
  }

  function noteChange({ target }: SyntheticEvent): void {
    setFault(undefined);
    noteTyped(target as HTMLInputElement);
    noteAddress(flow, target as HTMLInputElement, identity.loginMechanisms[0]);
  }

  return (
    <div ref={ref} onSubmitCapture={readForm} onChange={noteChange}>
      {fault?.route === route && fault.language === language && (
        <div className={styles.fault}>
          <Notice tone="danger" title={fault.label}>
            {text(fault.text)}
          </Notice>
        </div>
      )}
      {isWaiting && <Loading label={`${text('wait')}…`} />}
      <FlowContext value={flow}>
        <Authenticator
          // Its fields keep the labels that they were first drawn with.
          key={language}
          initialState={initialView}
          loginMechanisms={identity.loginMechanisms}
          signUpAttributes={identity.signUpAttributes as SignUpAttribute[]}
          socialProviders={providers as SocialProvider[]}
          formFields={createFormFields(identity, flow)}
          components={screenParts}
          services={createServices(flow)}
        />
      </FlowContext>
    </div>
  );
}
