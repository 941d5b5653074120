import { defaultStorage as shared, sessionStorage as own } from 'aws-amplify/utils';

const isFlowKey = (key: string): boolean => /\.(inflightOAuth|oauthPKCE|oauthState)$/.test(key);

export function isProviderReturn(page: { pathname: string; search: string }): boolean {
  return page.pathname.endsWith('/sign-in') && /[?&](state|error)=/.test(page.search);
}

/** Amplify reads the browser's address, whatever the host's router says, so this must too. */
export function isAtProviderReturn(shopUrl: string): boolean {
  const address = new URL(document.URL);
  return address.origin === new URL(shopUrl).origin && isProviderReturn(address);
}

/**
 * Amplify notes a sign-in with a provider in storage that all tabs share. Any page that opens then
 * cancels it, any open page waits five minutes for it, and a second such sign-in overwrites it. So
 * only the page that the provider returns to sees the note, and prefers its own tab's copy. The
 * shared one serves a provider's app that returns in a new tab.
 */
export function confineProviderFlow(shopUrl: string): void {
  const get = shared.getItem.bind(shared);
  const set = shared.setItem.bind(shared);
  const remove = shared.removeItem.bind(shared);

  shared.getItem = async (key) => {
    if (!isFlowKey(key)) return get(key);
    return isAtProviderReturn(shopUrl) ? ((await own.getItem(key)) ?? get(key)) : null;
  };
  shared.setItem = async (key, value) => {
    await Promise.all([set(key, value), isFlowKey(key) && own.setItem(key, value)]);
  };
  shared.removeItem = async (key) => {
    await Promise.all([remove(key), isFlowKey(key) && own.removeItem(key)]);
  };
}
