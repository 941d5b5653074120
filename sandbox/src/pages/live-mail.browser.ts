/** Shows new mail in a page that is left open. */
export function keepMailFresh(): void {
  async function refresh(): Promise<void> {
    if (document.hidden) return;
    const response = await fetch(location.href);
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    const [shown, latest] = [document, page].map((root) =>
      root.querySelector<HTMLElement>('[data-live]'),
    );
    if (shown && latest && shown.dataset.live !== latest.dataset.live) shown.replaceWith(latest);
  }
  // While the sandbox restarts, the page keeps what it has.
  const tryRefresh = (): void => void refresh().catch(() => undefined);
  setInterval(tryRefresh, 2000);
  document.addEventListener('visibilitychange', tryRefresh);
}
