import { join } from 'node:path';
import { Refusal } from '../refusal';
import type { DemoOwner, Services, SignIn } from '../services';
import { openStateFile } from '../storage/state-file';
import { askShop } from './ask-shop';
import { Buyer, newPassword } from './buyer';
import { playSampleYear } from './sample-year';

const email = 'demo-owner@example.com';

export function openDemoOwner(dataDir: string, adminToken: string | undefined): DemoOwner {
  const file = openStateFile<{ password?: string }>(join(dataDir, 'demo.json'), () => ({}));
  let making: { done: Promise<SignIn>; earlierIds: string[] } | undefined;

  async function make(services: Services): Promise<SignIn> {
    const { paddle, faults, identity } = services;
    if (!adminToken) {
      throw new Refusal(409, 'no_token', 'Start the sandbox with the shop’s ADMIN_TOKEN.');
    }
    if (paddle.webhooks.mode() !== 'normal' || faults.paddle.mode !== 'normal') {
      throw new Refusal(409, 'in_trouble', 'Set the webhooks and Paddle’s API to normal first.');
    }
    const owner = new Buyer(services, email);
    // Only a shop that runs on this sandbox accepts its sign-in, so no other gets the owner.
    await owner.ask('GET /api/licences');
    const body = { email, role: 'owner', reason: 'The sandbox’s demo' };
    await askShop(services, 'POST /api/admin/staff', { body, token: adminToken });
    if (!file.state.password) await playSampleYear(services, owner);

    const signIn = { email, password: (file.state.password ??= newPassword()) };
    await identity.createUser(signIn);
    file.save();
    return signIn;
  }

  return {
    signIn: () => (file.state.password ? { email, password: file.state.password } : undefined),
    create(services) {
      const { subscriptions, transactions } = services.paddle.billing;
      making ??= {
        earlierIds: [...subscriptions.all(), ...transactions.all()].map(({ id }) => id),
        done: make(services).finally(() => (making = undefined)),
      };
      return making.done;
    },
    async awaitPresent({ method, url, body }) {
      if (!making || method === 'GET' || url === '/control/demo-owner') return;
      const request = url + JSON.stringify(body);
      const isByHand = /^\/(control|checkout)\//.test(url);
      if (isByHand || making.earlierIds.some((id) => request.includes(id))) {
        await making.done.catch(() => undefined);
      }
    },
  };
}
