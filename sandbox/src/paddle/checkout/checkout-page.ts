import { html, type Html } from '../../pages/html';
import type { Billing } from '../billing/billing';
import type { Transaction } from '../billing/records';
import { checkoutState } from './checkout-data';
import { asksForAddress, defaultExpiry, quote, type CardForm } from './pay';
import { testCards } from './test-cards';
import { countries, countryName } from './vat';

function field(label: string, name: keyof CardForm, value: string, attributes = html``): Html {
  return html`<label
    >${label} <input name="${name}" value="${value}" maxlength="200" ${attributes}
  /></label>`;
}

function addressFields(form: CardForm): Html {
  const options = countries.map(
    (code) =>
      html`<option value="${code}" ${code === form.country && 'selected'}>
        ${countryName(code)}
      </option>`,
  );
  return html`<div class="field">
      <label for="country">Country</label>
      <select id="country" name="country">
        ${options}
      </select>
    </div>
    <div class="pair">
      ${field('Company name', 'company', '', html`placeholder="Optional"`)}
      ${field('VAT number', 'vatNumber', '', html`placeholder="Optional"`)}
    </div>`;
}

export function checkoutForm(billing: Billing, transaction: Transaction, form: CardForm): Html {
  const state = checkoutState(billing, quote(billing, transaction, form), form);
  const cards = testCards.map(
    ({ number, outcome, declines }) =>
      html`<button type="button" data-card="${number}">
        <span class="number">${number}</span> <span class="badge ${declines}">${outcome}</span>
      </button>`,
  );
  const numeric = html`inputmode="numeric"`;
  return html`<form
      novalidate
      autocomplete="off"
      data-transaction="${transaction.id}"
      data-state="${JSON.stringify(state)}"
    >
      <fieldset class="test-cards">
        <legend>No money moves. Choose a test card:</legend>
        ${cards}
      </fieldset>
      ${!transaction.customer_id && field('E-mail address', 'email', form.email, html`type="email"`)}
      ${field('Card number', 'card', '', html`${numeric} placeholder="0000 0000 0000 0000"`)}
      <div class="pair">
        ${field('Expiry date', 'expiry', defaultExpiry(billing), html`placeholder="MM/YY"`)}
        ${field('Security code', 'securityCode', form.securityCode, numeric)}
      </div>
      ${field('Name on card', 'name', form.name)}
      ${asksForAddress(transaction) && addressFields(form)}
      <dl class="summary" aria-live="polite"></dl>
      <p id="problem" class="notice error" role="alert" hidden></p>
      <button class="primary" type="submit" disabled>${state.button}</button>
    </form>
    <p class="notice" role="status" tabindex="-1" hidden>Thank you. Your card was accepted.</p>`;
}

export function checkoutError(code: string, detail: string): Html {
  return html`<p class="notice error" role="alert" data-error="${code}">${detail}</p>`;
}
