import type { Aircraft, Product, Shopfront } from '@aerodeck/shared-domain';

/** Reads a code as links carry it: the aircraft's own or its family's, in any letter case. */
export function findAircraft(shop: Shopfront, text: string | undefined): Aircraft | undefined {
  const wanted = text?.trim().toUpperCase();
  return shop.aircraft.find(({ code, family }) =>
    [code, family].some((name) => name.toUpperCase() === wanted),
  );
}

export function aircraftOf(shop: Shopfront, products: readonly Product[]): Aircraft[] {
  return shop.aircraft.filter(({ code }) => products.some(({ aircraft }) => aircraft === code));
}
