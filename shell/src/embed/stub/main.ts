import { elementKinds } from '../protocol';
import type { BrandName } from '../shop-links';
import { defineElement } from './define-element';
import { hostLoader } from './load-host';

/** The page server puts this before the script at `/embed.js`, so it is there when the shop is not. */
declare const siteConstants: { brand: BrandName };

const script = document.currentScript;
if (script instanceof HTMLScriptElement) {
  const shopUrl = new URL(script.src).origin;
  const loadHost = hostLoader(shopUrl);
  for (const kind of elementKinds) defineElement(kind, shopUrl, siteConstants.brand, loadHost);
} else {
  console.error('Load embed.js with a plain script tag: its address tells it where the shop is.');
}
