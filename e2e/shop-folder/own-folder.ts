import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export const accent = '#7a1fa2';
export const a350 = 'skyline-sons-suite-a350-annual';

export function editJson(dir: string, name: string, change: (data) => void) {
  const file = path.join(dir, name);
  const data = JSON.parse(readFileSync(file, 'utf8'));
  change(data);
  writeFileSync(file, JSON.stringify(data, null, 2));
}

const drawing = (width: number, height: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${accent}"/></svg>`;

/** Gives a new folder another colour and logo, and a fourth aircraft on a third platform. */
export function makeItOurs(dir: string) {
  writeFileSync(path.join(dir, 'pictures/Our Logo.svg'), drawing(64, 32));
  writeFileSync(path.join(dir, 'pictures/a350.svg'), drawing(1280, 800));
  editJson(dir, 'shop.json', (shop) => {
    shop.logo = 'Our Logo.svg';
    shop.colours.accent = accent;
  });
  editJson(dir, 'catalogue.json', ({ aircraft, platforms, products }) => {
    const summary = 'The <b>long-haul</b> twin, with "six" displays & more.';
    aircraft.push({ code: 'A359', family: 'A350', suite: { summary, description: [summary] } });
    platforms.push({ name: 'Android', code: 'and', requirements: { System: 'Android 14' } });
    const copies = products
      .filter(({ key }) => /suite-b38m|extension-b38m|ios.*b38m-personal/.test(key))
      .map((product) => ({ ...product, aircraft: 'A359', image: 'a350' }));
    const text = JSON.stringify(copies)
      .replaceAll('b38m', 'a350')
      .replaceAll('B38M', 'A350')
      .replaceAll('ios-', 'and-')
      .replaceAll('iOS', 'Android')
      .replaceAll('150000', '210000');
    products.push(...JSON.parse(text));
  });
}
