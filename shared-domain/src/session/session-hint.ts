// The hint lets the host skip the auth module for anonymous visitors. It proves nothing.
const key = 'aerodeck.signed-in';

export function hasSessionHint(): boolean {
  try {
    return localStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}

export function setSessionHint(signedIn: boolean): void {
  try {
    if (signedIn) localStorage.setItem(key, '1');
    else localStorage.removeItem(key);
  } catch {
    // Without storage no session outlives the page, so there is nothing to hint at.
  }
}

/** Calls back when another tab signs in. */
export function onSessionHint(listener: () => void): void {
  window.addEventListener('storage', (event) => {
    if (event.key === key && event.newValue !== null) listener();
  });
}
