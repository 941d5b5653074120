import type { CheckoutState } from './checkout-data';

/** What the frame posts to the page around it. */
export type FrameMessage = { height: number } | { event: { name: string; data?: object } };

export type FrameAnswer =
  | { outcome: 'quoted' | 'completed' | 'declined'; state: CheckoutState }
  | { outcome: 'refused'; detail: string; field?: string | undefined };

/** Runs the card form inside the checkout's frame. */
export function runCheckoutFrame(): void {
  const pageOrigin = new URLSearchParams(location.search).get('origin') ?? location.origin;
  const tell = (message: FrameMessage): void => parent.postMessage(message, pageOrigin);
  new ResizeObserver(() => tell({ height: document.body.offsetHeight })).observe(document.body);

  const failure = document.querySelector<HTMLElement>('[data-error]');
  if (failure) {
    const error = {
      type: 'request_error',
      code: failure.dataset.error,
      detail: failure.textContent,
    };
    return tell({ event: { name: 'checkout.error', ...error } });
  }

  function find<Found extends HTMLElement>(selector: string): Found {
    const element = document.querySelector<Found>(selector);
    if (!element) throw new Error(`The checkout has no ${selector}`);
    return element;
  }
  const form = find<HTMLFormElement>('form');
  const button = find<HTMLButtonElement>('[type=submit]');
  const problem = find('#problem');
  let state = JSON.parse(form.dataset.state ?? '') as CheckoutState;
  let paying = false;
  let latestQuote = 0;

  const announce = (name: string): void =>
    tell({ event: { name: `checkout.${name}`, data: state.data } });

  function show(next: CheckoutState): void {
    state = next;
    button.textContent = state.button;
    const cell = (tag: string, textContent: string): HTMLElement =>
      Object.assign(document.createElement(tag), { textContent });
    const rows = state.summary.flatMap(([label, amount]) => [
      cell('dt', label),
      cell('dd', amount),
    ]);
    find('.summary').replaceChildren(...rows);
  }

  function showProblem(detail: string, field?: string): void {
    problem.textContent = detail;
    problem.hidden = !detail;
    for (const input of form.querySelectorAll('input')) {
      input.ariaInvalid = String(input.name === field);
      if (input.name === field) input.setAttribute('aria-describedby', problem.id);
      else input.removeAttribute('aria-describedby');
    }
  }

  async function post(action: string): Promise<FrameAnswer> {
    try {
      const response = await fetch(`/checkout/${form.dataset.transaction}/${action}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(Object.fromEntries(new FormData(form))),
      });
      return (await response.json()) as FrameAnswer;
    } catch {
      return { outcome: 'refused', detail: 'The sandbox did not answer. Is it still running?' };
    }
  }

  // It never shows a problem: that would move the button from under a click on its way.
  async function requote(): Promise<void> {
    const turn = ++latestQuote;
    const answer = await post('quote');
    if (turn !== latestQuote || answer.outcome === 'refused') return;
    show(answer.state);
    announce('customer.updated');
    announce('updated');
  }

  async function pay(): Promise<void> {
    if (paying) return;
    paying = true;
    latestQuote += 1;
    button.ariaDisabled = 'true';
    const answer = await post('pay');
    paying = answer.outcome === 'completed';
    button.ariaDisabled = String(paying);
    if (answer.outcome === 'refused') {
      showProblem(answer.detail, answer.field);
      return form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    }
    show(answer.state);
    announce('payment.initiated');
    if (answer.outcome === 'declined') {
      showProblem('Your card was declined. Nothing was charged. Try another card.', 'card');
      return announce('payment.failed');
    }
    const thanks = find('[role=status]');
    form.hidden = true;
    thanks.hidden = false;
    thanks.focus();
    announce('completed');
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void pay();
  });
  form.addEventListener('input', ({ target }) => {
    if ((target as HTMLElement).matches('[name=country], [name=vatNumber]')) void requote();
  });
  for (const testCard of form.querySelectorAll<HTMLElement>('[data-card]')) {
    testCard.addEventListener('click', () => {
      find<HTMLInputElement>('[name=card]').value = testCard.dataset.card ?? '';
      showProblem('');
    });
  }
  show(state);
  button.disabled = false;
  announce('loaded');
}
