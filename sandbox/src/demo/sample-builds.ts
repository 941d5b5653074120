import { z } from 'zod';
import { day } from '../paddle/billing/clock';
import type { Services } from '../services';
import { askShop } from './ask-shop';

const listing = z.object({
  versions: z.array(z.object({ products: z.array(z.string()) })),
  programs: z.array(z.object({ products: z.array(z.string()) })),
});
const begun = z.object({ id: z.string() });

const samples = [
  { name: '1.0.0', daysAgo: 200, notes: 'The first release.' },
  { name: '1.1.0', daysAgo: 10, notes: 'Holds can be entered on the CDU.\nStarts faster.' },
  // Moving the clock on releases it, after the demo customer's first year of updates.
  { name: '2.0.0', daysAgo: -400, notes: 'A new head-up display.' },
];

/** Gives small builds to the products that have never had one. One call waits for the other. */
export function sampleBuilds(token: string | undefined): Services['addSampleBuilds'] {
  let adding: Promise<void> | undefined;

  async function add(services: Services): Promise<void> {
    const ask = (route: string, body?: object): Promise<unknown> =>
      askShop(services, route, { body, token });
    const { versions, programs } = listing.parse(await ask('GET /api/admin/versions'));
    const taken = new Set(versions.flatMap(({ products }) => products));
    const products = programs
      .filter((program) => !program.products.some((key) => taken.has(key)))
      .flatMap((program) => program.products);
    if (products.length === 0) return;

    for (const { name, daysAgo, notes } of samples) {
      const bytes = Buffer.from(`Sample build ${name}. A real shop sends its installer here.\n`);
      const now = services.paddle.billing.clock.now().getTime();
      const released = new Date(now - daysAgo * day).toISOString().slice(0, 10);
      const file = { fileName: `sample-${name}.txt`, size: bytes.length };
      const upload = { products, name, released, notes, ...file };
      const { id } = begun.parse(await ask('POST /api/admin/uploads', upload));
      await ask(`PUT /api/admin/uploads/${id}/parts/1`, bytes);
      await ask(`POST /api/admin/uploads/${id}/publish`);
    }
  }

  return async (services) => {
    if (token) await (adding ??= add(services).finally(() => (adding = undefined)));
  };
}
