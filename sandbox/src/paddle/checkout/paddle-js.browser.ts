import type { FrameMessage } from './frame.browser';

interface Settings {
  displayMode?: 'inline' | 'overlay';
  frameTarget?: string;
  frameStyle?: string;
  frameInitialHeight?: number | string;
  successUrl?: string;
}

interface Setup {
  token?: string;
  checkout?: { settings?: Settings };
  eventCallback?: (event: object) => void;
}

interface OpenOptions {
  transactionId?: string;
  customer?: { email?: string };
  settings?: Settings;
}

/** Defines the global that `@paddle/paddle-js` uses in place of loading Paddle's own script. */
export function definePaddle(sandboxUrl: string): void {
  let setup: Setup = {};
  let environment = 'production';
  let current:
    { frame: HTMLIFrameElement; root: HTMLElement; settings: Settings; data?: object } | undefined;

  function inOverlay(frame: HTMLIFrameElement): HTMLElement {
    const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: 'Checkout' });
    const button = Object.assign(document.createElement('button'), { textContent: 'Close' });
    dialog.style.cssText = 'width:min(28rem,85vw);border:0;border-radius:12px;text-align:end';
    button.style.cssText = 'font:inherit;padding:6px 12px;margin-bottom:8px';
    button.addEventListener('click', close);
    dialog.addEventListener('cancel', close);
    dialog.append(button, frame);
    document.body.append(dialog);
    dialog.showModal();
    return dialog;
  }

  function inTarget(frame: HTMLIFrameElement, className = ''): HTMLElement {
    // Like Paddle.js, it does not look inside shadow roots.
    const target = document.getElementsByClassName(className)[0];
    if (!target) throw new Error(`[Paddle] No element has the frameTarget class "${className}".`);
    return target.appendChild(frame);
  }

  function open({ transactionId, customer, settings: own }: OpenOptions): void {
    if (!paddle.Initialized) throw new Error('[Paddle] Call Paddle.Initialize() first.');
    if (!transactionId) throw new Error('[Paddle] The sandbox opens only a transactionId.');
    const settings = { ...setup.checkout?.settings, ...own };
    const query = new URLSearchParams({
      token: setup.token ?? '',
      environment,
      origin: location.origin,
      email: customer?.email ?? '',
    });
    const frame = Object.assign(document.createElement('iframe'), {
      title: 'Sandbox checkout',
      name: 'paddle_frame',
      src: `${sandboxUrl}/checkout/${encodeURIComponent(transactionId)}?${query.toString()}`,
    });
    frame.style.cssText = `display:block;width:100%;border:0;${settings.frameStyle ?? ''}`;
    frame.style.height = `${settings.frameInitialHeight ?? 450}px`;
    current?.root.remove();
    const root =
      settings.displayMode === 'inline' ? inTarget(frame, settings.frameTarget) : inOverlay(frame);
    current = { frame, root, settings };
  }

  function close(): void {
    if (!current) return;
    const { root, data } = current;
    current = undefined;
    root.remove();
    setup.eventCallback?.({ name: 'checkout.closed', data });
  }

  addEventListener('message', ({ source, origin, data: message }: MessageEvent<FrameMessage>) => {
    if (!current || source !== current.frame.contentWindow || origin !== sandboxUrl) return;
    if ('height' in message) {
      current.frame.style.height = `${message.height}px`;
      return;
    }
    const { event } = message;
    const { displayMode = 'overlay', successUrl } = current.settings;
    const settings = { display_mode: displayMode, theme: 'light' };
    current.data = event.data && { ...event.data, settings };
    setup.eventCallback?.({ ...event, data: current.data });
    if (event.name === 'checkout.completed' && successUrl) location.assign(successUrl);
  });

  const paddle = {
    Initialized: false,
    Environment: { set: (name: string) => void (environment = name) },
    Checkout: { open, close },
    Update: (changes: Setup) => void (setup = { ...setup, ...changes }),
    Initialize(options: Setup): void {
      if (!options.token) throw new Error('[Paddle] Paddle.Initialize() needs a token.');
      setup = options;
      paddle.Initialized = true;
      const transactionId = new URLSearchParams(location.search).get('_ptxn');
      // A checkout that the page opens itself comes first.
      if (transactionId) setTimeout(() => current ?? open({ transactionId }));
    },
  };
  Object.assign(window, { PaddleBillingV1: paddle, Paddle: paddle });
}
