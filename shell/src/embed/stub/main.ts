import { elementKinds } from '../protocol';
import { defineElement } from './define-element';
import { hostLoader } from './load-host';

const script = document.currentScript;
if (script instanceof HTMLScriptElement) {
  const shopUrl = new URL(script.src).origin;
  const loadHost = hostLoader(shopUrl);
  for (const kind of elementKinds) defineElement(kind, shopUrl, loadHost);
} else {
  console.error('Load embed.js with a plain script tag: its address tells it where the shop is.');
}
