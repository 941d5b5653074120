import { parseQuantity } from '@aerodeck/shared-domain';

/** A selection as a link or a form words it. Each name is that of the query and of the field. */
export interface Choices {
  aircraft?: string;
  configuration?: string;
  addOns?: string[];
  platform?: string;
  licence?: string;
  subscription?: string;
  /** Missing while it is not known, as in HTML that is shared by all quantities. */
  quantity?: number;
}

export interface Option {
  value: string;
  label: string;
  explanation: string;
  isChosen: boolean;
}

const letters = (name = ''): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Letter case, spaces and punctuation do not matter. */
export const isSameName = (one: string, other: string | undefined): boolean =>
  letters(one) === letters(other);

/** Reads the query as people write links: `addons` and `add-ons` both name `addOns`. */
export function readChoices(aircraft: string | undefined, search: string): Choices {
  const query = [...new URLSearchParams(search)];
  const all = (wanted: string): string[] =>
    query.filter(([name]) => isSameName(name, wanted)).map(([, value]) => value);
  return {
    aircraft: aircraft ?? all('aircraft')[0],
    configuration: all('configuration')[0],
    addOns: all('addOns').flatMap((list) => list.split(',')),
    platform: all('platform')[0],
    licence: all('licence')[0] ?? all('license')[0],
    subscription: all('subscription')[0],
    quantity: parseQuantity(all('quantity')[0]),
  };
}

export function toOptions(
  values: readonly string[],
  chosen: string | undefined,
  explanations: Record<string, string> = {},
): Option[] {
  return values.map((value) => ({
    value,
    label: value,
    explanation: explanationOf(value, explanations),
    isChosen: value === chosen,
  }));
}

export function explanationOf(name: string, explanations: Record<string, string>): string {
  return Object.entries(explanations).find(([key]) => isSameName(key, name))?.[1] ?? '';
}

/** HTML is kept for one licence only. With another quantity, the price waits for the script. */
export function inHtml(choices: Choices): Choices {
  return { ...choices, quantity: choices.quantity === 1 ? 1 : undefined };
}
