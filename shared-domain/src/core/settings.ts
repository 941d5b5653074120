export type LoginMechanism = 'email' | 'phone_number' | 'username';

export interface PasswordPolicy {
  minLength: number;
  requireLowercase: boolean;
  requireUppercase: boolean;
  requireNumbers: boolean;
  requireSpecialCharacters: boolean;
}

export interface IdentitySettings {
  userPoolId: string;
  clientId: string;
  /** Replaces Cognito's regional address. */
  endpoint?: string;
  identityPoolId?: string;
  loginMechanisms: LoginMechanism[];
  signUpAttributes: string[];
  passwordPolicy: PasswordPolicy;
  /** Federated sign-in: the hosted domain without a scheme, and providers such as `google`. */
  oauth?: { domain: string; providers: string[] };
}

export interface PaddleSettings {
  environment: 'sandbox' | 'production';
  clientToken: string;
}

export interface LegalLinks {
  terms?: string;
  privacy?: string;
  refunds?: string;
  imprint?: string;
}

/** The settings that every page carries. Nothing here is secret. */
export interface PublicSettings {
  shopUrl: string;
  supportUrl: string;
  legal: LegalLinks;
  /** Store pages that replace the catalogue's iOS download links in the app-store block. */
  appStoreUrls: Partial<Record<string, string>>;
  /** Missing when sign-in is not configured. The catalogue goes on selling. */
  identity?: IdentitySettings;
  paddle: PaddleSettings;
  /** Other sites that may mount the account and sign-in elements. */
  trustedOrigins: string[];
  /** One more script for every page. The sandbox stands in for Paddle.js with it. */
  extraScript?: string;
}
