/** The part of the Navigation API that is used here. */
interface NavigateEvent extends Event {
  destination: { url: string };
}

/**
 * Runs in the shop's pages. Amplify always reaches the OAuth domain over HTTPS, which the sandbox
 * has no certificate for, so such requests and navigations are sent to its HTTP address instead.
 */
export function redirectToPlainHttp(sandboxUrl: string): void {
  const secure = `${sandboxUrl.replace('http:', 'https:')}/`;
  const plain = (address: string): string => address.replace('https:', 'http:');

  const realFetch = window.fetch.bind(window);
  window.fetch = (input, init) =>
    realFetch(typeof input === 'string' && input.startsWith(secure) ? plain(input) : input, init);

  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener('navigate', (event) => {
    const { url } = (event as NavigateEvent).destination;
    if (!url.startsWith(secure)) return;
    event.preventDefault();
    window.location.assign(plain(url));
  });
}
