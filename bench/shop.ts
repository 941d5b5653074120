import { formatTable } from '../cli/src/output';
import { prepareProduction } from '../e2e/support/production';
import { licences, measurePages, signInPage, suite, trainer } from './pages';
import { measureMemory, measureThroughput } from './server';

const ratio = (a: number, b: number) => `${(a / b).toFixed(2)} ×`;
const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
const whole = (value: number) => Math.round(value).toLocaleString('en');

/** The production server on PostgreSQL, without the sandbox's script in its pages. */
async function withShop(measure) {
  const production = await prepareProduction({ EXTRA_SCRIPT_URL: '' });
  try {
    await measure(await production.serve());
  } finally {
    await production.close();
  }
}

export function benchmarkPages() {
  return withShop(async (replica) => {
    const { loads, shift, requests } = await measurePages(replica);
    const rows = Object.entries(loads).map(([route, { shop, twin, floor }]) => [
      route,
      ...[floor.visible, shop.visible].map(whole),
      ratio(shop.visible, floor.visible),
      ...[twin.interactive, shop.interactive].map(whole),
      ratio(shop.interactive, twin.interactive),
      ...[twin.scriptBytes, shop.scriptBytes].map(kB),
    ]);
    const titles = [
      'Medians, ms',
      'Floor',
      'Visible',
      'Ratio',
      'Twin',
      'Interactive',
      'Ratio',
      'Twin JS',
      'Shop JS',
    ];
    const configurators = [loads[trainer], loads[suite]];
    const price = { shop: loads[suite].shop.price, floor: loads[suite].floor.price };
    const both = (describe) => configurators.map(describe).join(', ');
    const againstTwin = ({ shop, twin }) => ratio(shop.interactive, twin.interactive);
    console.log(`${formatTable([titles, ...rows])}\n`);
    printTargets([
      ['Interactive, against the twin (trainer, Suite)', 'at most 1.08 ×', both(againstTwin)],
      ['The sign-in form, against the twin', 'at most 1.12 ×', againstTwin(loads[signInPage])],
      [
        'The first key, signed in, against the twin',
        'at most 1.10 ×',
        againstTwin(loads[licences]),
      ],
      [
        'Content visible, against the floor',
        'at most 1.5 ×',
        both(({ shop, floor }) => ratio(shop.visible, floor.visible)),
      ],
      [
        'The Suite’s price visible, against the floor',
        'at most 1.25 ×',
        `${ratio(price.shop, price.floor)} (${whole(price.shop)} and ${whole(price.floor)} ms)`,
      ],
      ['Serial round trips to interactive', '2', both(({ shop }) => shop.roundTrips)],
      ['JavaScript before interactive', 'at most 100 kB', both(({ shop }) => kB(shop.scriptBytes))],
      [
        'JavaScript before the sign-in form',
        'at most 210 kB',
        kB(loads[signInPage].shop.scriptBytes),
      ],
      [
        'Layout shift, worst public route',
        'under 0.01',
        `${shift.value.toFixed(4)} (${shift.where})`,
      ],
      ['Requests from Continue to the summary', '0', String(requests)],
    ]);
  });
}

export function benchmarkServer() {
  return withShop(async (replica) => {
    const memory = await measureMemory(replica, ['/', trainer, '/my', '/buy/b737-nc-suite/2']);
    const { shop, bare } = await measureThroughput(replica.url + trainer);
    printTargets([
      [
        'Pages a second, against bare Fastify',
        'at least 0.5 ×',
        `${ratio(shop, bare)} (${whole(shop)} and ${whole(bare)})`,
      ],
      [
        'Memory at each 20,000 of 100,000 requests',
        'under 250 MB, level',
        `${memory.join(', ')} MB`,
      ],
    ]);
  });
}

function printTargets(rows: string[][]) {
  console.log(`${formatTable([['Measure', 'Target', 'Result'], ...rows])}\n`);
}
