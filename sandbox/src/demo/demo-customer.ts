import { randomBytes } from 'node:crypto';
import type { Services, SignIn } from '../services';
import { Buyer, newPassword, productsOnSale } from './buyer';

/** Buys a Suite and five classroom seats as any customer would, and mails the sign-in details. */
export async function createDemoCustomer(services: Services): Promise<SignIn> {
  const { shopUrl, identity, inbox } = services;
  const email = `demo-${randomBytes(3).toString('hex')}@example.com`;
  const password = newPassword();

  const products = await productsOnSale(services);
  const suite = products.find(({ kind }) => kind === 'suite');
  const trainers = products.filter(({ kind }) => kind === 'trainer');
  const classroom = trainers.find(({ key }) => key.endsWith('classroom-annual'));
  const trainer = classroom ?? trainers[0];
  const buyer = new Buyer(services, email);
  // Only a shop that runs on this sandbox accepts its sign-in, so no other gets the samples.
  await buyer.ask('GET /api/licences');
  await services.addSampleBuilds(services);
  if (suite) await buyer.buy({ product: suite.key, quantity: 1 });
  if (trainer) await buyer.buy({ product: trainer.key, quantity: classroom ? 5 : 1 });
  await identity.createUser({ email, password });
  inbox.receive({
    to: email,
    subject: 'Your demo customer',
    text: `Sign in at ${new URL('/my', shopUrl).href}\n\nE-mail address: ${email}\nPassword: ${password}\n`,
  });
  return { email, password };
}
