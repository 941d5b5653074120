import Mustache from 'mustache';
import { escapeHtml } from './html';

// Mustache holds no logic, so a build's HTML stays data. Its usual braces occur in ordinary text.
const tags: [string, string] = ['⟦', '⟧'];

export function fillHtml(html: string, values: object): string {
  return Mustache.render(html, values, {}, { tags, escape: (value) => escapeHtml(String(value)) });
}

export function fillText(text: string, values: object): string {
  return Mustache.render(text, values, {}, { tags, escape: String });
}
