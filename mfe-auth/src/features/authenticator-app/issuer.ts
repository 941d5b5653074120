import { brand } from '@aerodeck/module-kit/domain';

/** The shop's name in an authenticator app. Amplify would let these characters break the link. */
export const issuer = (): string => brand.name.replace(/\s*[#%&+/:?\\]+\s*/g, ' ').trim();
