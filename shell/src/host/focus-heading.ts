/**
 * Gives a new page's heading the focus. A page that is still loading may draw its heading later or
 * again, so this follows it until the returned function is called.
 */
export function focusHeading(region: HTMLElement): () => void {
  let holder = region;
  function focus(): void {
    holder = region.querySelector('h1') ?? region;
    holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  }
  focus();
  const observer = new MutationObserver(() => {
    const dropped = !holder.isConnected && document.activeElement === document.body;
    if (dropped || region.matches(':focus')) focus();
  });
  observer.observe(region, { childList: true, subtree: true });
  return () => observer.disconnect();
}
