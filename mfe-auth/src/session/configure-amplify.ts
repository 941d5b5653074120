import type { IdentitySettings, PublicSettings } from '@aerodeck/module-kit/domain';
import { Amplify } from 'aws-amplify';

/** A provider returns to the shop, and only the origin that began a sign-in can finish it. */
export function federatedProviders({ identity, shopUrl }: PublicSettings): string[] {
  return self.origin === new URL(shopUrl).origin ? (identity?.oauth?.providers ?? []) : [];
}

export function configureAmplify(identity: IdentitySettings, shopUrl: string): void {
  const { userPoolId, clientId, endpoint, identityPoolId, passwordPolicy, oauth } = identity;
  const userPool = {
    userPoolId,
    userPoolClientId: clientId,
    userPoolEndpoint: endpoint,
    passwordFormat: passwordPolicy,
    loginWith: {
      oauth: oauth && {
        domain: oauth.domain,
        responseType: 'code' as const,
        // The last scope lets a federated customer use the security settings.
        scopes: ['openid', 'email', 'profile', 'aws.cognito.signin.user.admin'],
        redirectSignIn: [`${shopUrl}/sign-in`],
        redirectSignOut: [`${shopUrl}/`],
      },
    },
  };
  Amplify.configure({
    Auth: identityPoolId
      ? { Cognito: { ...userPool, identityPoolId, allowGuestAccess: true } }
      : { Cognito: userPool },
  });
}
