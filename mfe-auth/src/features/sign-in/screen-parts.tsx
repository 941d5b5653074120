import { authenticatorTextUtil as amplifyTexts } from '@aws-amplify/ui';
import { useAuthenticator, type AuthenticatorProps } from '@aws-amplify/ui-react';
import type { ReactElement } from 'react';
import { SecretKey } from '../authenticator-app/secret-key';
import type { TextName } from '../languages/phrases';
import { text } from '../languages/vocabulary';
import { BackToSignIn, LostPhone, ResetFooter } from './footers';

function Title({ name }: { name: TextName }): ReactElement {
  return <h2>{text(name)}</h2>;
}

function CodeDelivery(): ReactElement {
  const { codeDeliveryDetails } = useAuthenticator((context) => [context.codeDeliveryDetails]);
  return <p>{amplifyTexts.getDeliveryMessageText(codeDeliveryDetails)}</p>;
}

function ConfirmSignUpHeader(): ReactElement {
  const { codeDeliveryDetails } = useAuthenticator((context) => [context.codeDeliveryDetails]);
  return <Title name={codeDeliveryDetails?.DeliveryMedium === 'SMS' ? 'texted' : 'emailed'} />;
}

function ConfirmSignInHeader(): ReactElement {
  const { challengeName } = useAuthenticator((context) => [context.challengeName]);
  return (
    <>
      <h2>{amplifyTexts.getChallengeText(challengeName)}</h2>
      {challengeName === 'SOFTWARE_TOKEN_MFA' && <p>{text('openApp')}</p>}
    </>
  );
}

// Amplify's own copy control cannot be reached by keyboard, so the stylesheet hides it.
function SetUpAppHeader(): ReactElement {
  const { totpSecretCode } = useAuthenticator((context) => [context.totpSecretCode]);
  return (
    <>
      <Title name="setUpApp" />
      <p>{text('scanOrCopy')}</p>
      <SecretKey
        secret={totpSecretCode ?? ''}
        copyLabel={text('copy')}
        copiedLabel={text('copied')}
      />
    </>
  );
}

function titleAndDelivery(name: TextName): () => ReactElement {
  return () => (
    <>
      <Title name={name} />
      <CodeDelivery />
    </>
  );
}

/** Headings at the level below a page's, and the texts and ways back that Amplify leaves out. */
export const screenParts: AuthenticatorProps['components'] = {
  ConfirmSignUp: { Header: ConfirmSignUpHeader, Footer: BackToSignIn },
  ConfirmSignIn: { Header: ConfirmSignInHeader, Footer: LostPhone },
  SelectMfaType: { Header: () => <Title name="chooseMethod" /> },
  SetupTotp: { Header: SetUpAppHeader },
  ForceNewPassword: { Header: () => <Title name="changePassword" /> },
  ForgotPassword: { Header: () => <Title name="resetPassword" /> },
  ConfirmResetPassword: { Header: titleAndDelivery('resetPassword'), Footer: ResetFooter },
  VerifyUser: { Header: () => <Title name="verifyContact" /> },
  ConfirmVerifyUser: { Header: titleAndDelivery('verifyContact') },
};
