import { day } from '../paddle/billing/clock';
import { findCustomer } from '../paddle/billing/customers';
import type { Services } from '../services';
import { Buyer, productsOnSale, type Product } from './buyer';
import { addSampleReferrals } from './sample-referrals';
import * as stories from './stories';

type Wish = 'suite' | 'monthly' | 'annual';

/** How many days ago each begins. */
const cast: [daysAgo: number, email: string, wish: Wish, story: stories.Story][] = [
  [364, 'anna.lindqvist@example.com', 'suite', stories.buys],
  [352, 'marco.bianchi@example.com', 'monthly', stories.cancels],
  [345, 'priya.nair@example.com', 'annual', stories.buys],
  [327, 'lukas.meyer@example.com', 'suite', stories.buys],
  [301, 'chloe.martin@example.com', 'monthly', stories.buys],
  [290, 'office@northfield-flying.example.com', 'annual', stories.teaches],
  [268, 'david.okafor@example.com', 'suite', stories.fillsBothDevices],
  [251, 'ines.costa@example.com', 'suite', stories.isRefunded],
  [236, 'piotr.nowak@example.com', 'monthly', stories.cardExpires],
  [219, 'hannah.evans@example.com', 'suite', stories.buys],
  [197, 'mateo.garcia@example.com', 'annual', stories.buys],
  [183, 'freya.olsen@example.com', 'suite', stories.buys],
  [164, 'sam.carter@example.com', 'monthly', stories.buys],
  [142, 'leila.karimi@example.com', 'suite', stories.fillsBothDevices],
  [125, 'niels.jansen@example.com', 'monthly', stories.cancels],
  [112, 'eva.horvat@example.com', 'suite', stories.buys],
  [101, 'ben.fischer@example.com', 'monthly', stories.cardExpires],
  [84, 'grace.kim@example.com', 'suite', stories.buys],
  [69, 'oscar.dubois@example.com', 'annual', stories.buys],
  [55, 'amir.rahman@example.com', 'suite', stories.buys],
  [41, 'julia.santos@example.com', 'monthly', stories.buys],
  [27, 'erik.virtanen@example.com', 'suite', stories.getsGoodwill],
  [23, 'nora.walsh@example.com', 'annual', stories.buys],
  [18, 'felix.braun@example.com', 'suite', stories.isRefunded],
  [12, 'zoe.papadaki@example.com', 'suite', stories.fillsBothDevices],
  [8, 'ivan.petrov@example.com', 'monthly', stories.buys],
  [3, 'tanaka@gmial.com', 'suite', stories.neverActivates],
  [1, 'ruth.adler@example.com', 'suite', stories.paysForMore],
];

const countries = ['DE', 'GB', 'US', 'FR', 'NL', 'ES', 'SE'];

/** A publisher's own catalogue may lack a kind, and then sells what it has. */
function choose(products: Product[], wish: Wish, turn: number): Product | undefined {
  const licensed = products.filter(({ kind }) => kind === 'suite' || kind === 'trainer');
  const fitting = licensed.filter(({ kind, licenceType, items }) =>
    kind === 'suite'
      ? wish === 'suite'
      : licenceType === 'Personal' && items[0]?.frequency === wish,
  );
  const choices = (fitting.length > 0 ? fitting : licensed).slice(0, 4);
  return choices[turn % choices.length];
}

/** Plays the past year on the billing clock, which ends where it began. */
export async function playSampleYear(services: Services, owner: Buyer): Promise<void> {
  const { billing, timeKeeper } = services.paddle;
  const products = await productsOnSale(services);
  const referrals = await addSampleReferrals(owner);
  const waiting = cast.flatMap(([daysAgo, email, wish, story], turn) => {
    const product = choose(products, wish, turn);
    // Whoever has bought already, in an earlier try or by hand, is left alone.
    if (!product || findCustomer(billing, email)) return [];
    if (story === stories.teaches && product.kind !== 'trainer') return [];
    const card = { country: countries[turn % countries.length] };
    const buyer = new Buyer(services, email, card, referrals[email]);
    async function* steps(chosen: Product): AsyncGenerator<number, void> {
      const told = story(buyer, chosen, owner);
      if (told instanceof Promise) await told;
      else yield* told;
    }
    return { daysAgo, steps: steps(product) };
  });

  await timeKeeper.replay(365 * day, async (advanceTo) => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      await advanceTo(next.daysAgo * day);
      const { done, value } = await next.steps.next();
      if (!done) waiting.push({ ...next, daysAgo: next.daysAgo - value });
      waiting.sort((a, b) => b.daysAgo - a.daysAgo);
    }
  });
}
