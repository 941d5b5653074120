/**
 * Draws the banner on a shop page. It comes after the page's content, so nothing moves when it
 * appears, and it floats only where the window has an empty margin for it.
 */
export function drawBanner(sandboxUrl: string): void {
  // Constructed sheets need no allowance in the page's content security policy.
  function sheet(css: string): CSSStyleSheet {
    const result = new CSSStyleSheet();
    result.replaceSync(css);
    return result;
  }
  const look = sheet(`
    :host { display: block; }
    aside { display: flex; justify-content: center; align-items: center; gap: 4px; flex-wrap: wrap;
      min-height: 44px; padding: 0 8px; background: #fde68a; font: 13px/1 system-ui, sans-serif; }
    a, button { padding: 7px 8px; border: 0; border-radius: 12px; background: none;
      color: #422006; font: inherit; cursor: pointer; white-space: nowrap; }
    a:first-child { font-weight: 700; }
    [aria-checked='true'] { background: #422006; color: #fff; }
    :focus-visible { outline: 2px solid #422006; }
    @media (min-width: 1260px) {
      aside { position: fixed; z-index: 1000; left: 0; bottom: 16px; flex-direction: column; gap: 0;
        width: 64px; padding: 4px; border-radius: 0 12px 12px 0; font-size: 12px; }
      a, button { padding: 7px 4px; white-space: normal; }
    }
    @media print { :host { display: none; } }`);
  const outlines = sheet(`
    [data-module] { position: relative; outline: 2px dashed #a21caf; outline-offset: -2px; }
    [data-module]::after { content: attr(data-module) ' ' attr(data-version); position: absolute;
      z-index: 999; top: 0; right: 0; padding: 2px 6px; background: #a21caf; color: #fff;
      font: 12px/1.4 ui-monospace, monospace; white-space: nowrap; pointer-events: none; }`);

  const link = (textContent: string, path: string): HTMLElement =>
    Object.assign(document.createElement('a'), {
      textContent,
      href: sandboxUrl + path,
      target: 'sandbox',
    });
  const toggle = Object.assign(document.createElement('button'), {
    textContent: 'Outline modules',
  });
  toggle.setAttribute('role', 'switch');
  toggle.setAttribute('aria-checked', 'false');
  toggle.addEventListener('click', () => {
    const others = document.adoptedStyleSheets.filter((each) => each !== outlines);
    const on = others.length === document.adoptedStyleSheets.length;
    document.adoptedStyleSheets = on ? [...others, outlines] : others;
    toggle.setAttribute('aria-checked', String(on));
  });

  const banner = document.createElement('aside');
  banner.setAttribute('aria-label', 'Sandbox');
  banner.append(link('Sandbox', '/'), link('Inbox', '/inbox'), toggle);
  const host = document.createElement('sandbox-banner');
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [look];
  root.append(banner);

  const show = (): void => document.body.append(host);
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', show);
  else show();
}
