import { Argument, type Command } from 'commander';
import { day, wholeNumber } from '../option-values';
import { listNames } from './list-names';

function reading(parent: Command, name: string, description: string): Command {
  return parent.command(name).description(description).option('--json', 'print JSON');
}

function changing(parent: Command, name: string, description: string): Command {
  return reading(parent, name, description).requiredOption(
    '--why <reason>',
    'the reason, for the timeline (required)',
  );
}

/** Adds to the `licences` group. */
export function addLicenceChanges(licences: Command): Command {
  const load = () => import('./licences');
  const onLicences = (name: string, description: string): Command =>
    changing(licences, name, description)
      .argument('[key...]')
      .option('--order <id>', 'all the licences that this order issued, in place of keys');

  changing(licences, 'resend', 'mail keys again to those who have them')
    .argument('<reference>', 'a key, an e-mail address or an order')
    .action(async (reference, options) => (await load()).resend(reference, options));

  changing(licences, 'issue', 'issue licences without a payment, and mail their keys')
    .argument('<email>')
    .argument('<product>', "a Suite's or trainer's key in the catalogue")
    .option('--quantity <count>', 'how many', wholeNumber, 1)
    .option('--add-on <key>', 'an add-on; repeat it for each', (key, keys: string[] = []) => [
      ...keys,
      key,
    ])
    .option(
      '--days <count>',
      'how long they are paid for (default: one billing period)',
      wholeNumber,
    )
    .option('--until <date>', 'the same as a date, YYYY-MM-DD', day)
    .action(async (email, product, options) => (await load()).issue(email, product, options));

  onLicences('extend', 'give a Suite more support, or a seat more time')
    .option(
      '--days <count>',
      'from the present end, or from today when that has passed',
      wholeNumber,
    )
    .option('--until <date>', 'the new end, YYYY-MM-DD', day)
    .action(async (keys, options) => (await load()).change('extend', keys, options));

  for (const [name, description] of [
    ['suspend', 'stop licences from working until they are restored; billing goes on'],
    ['restore', 'lift a suspension of yours'],
    ['revoke', 'end licences and their billing for good; nothing is refunded'],
  ] as const) {
    onLicences(name, description).action(async (keys, options) =>
      (await load()).change(name, keys, options),
    );
  }

  reading(licences, 'devices', 'list the devices of a licence, with their ids')
    .argument('<key>')
    .action(async (key, options) => (await import('./devices')).list(key, options));

  changing(licences, 'free-device', 'free a place, also one that offline activation keeps')
    .argument('<id>', 'from `licences devices`')
    .action(async (id, options) => (await import('./devices')).free(id, options));
  return licences;
}

export function addOperatorCommands(program: Command): void {
  reading(program, 'find', 'show the licences, orders and timeline of a customer or purchase')
    .argument('<reference>', 'a key, e-mail address, order, invoice number or Paddle id')
    .option('--limit <count>', 'the most rows of each list, keeping the newest', wholeNumber, 100)
    .action(async (reference, options) => (await import('./find')).find(reference, options));

  const orders = program.command('orders').description('correct the orders of the running shop');
  changing(orders, 'move', 'give an order and its licences to another address, with new keys')
    .argument('<order>')
    .argument('<email>')
    .action(async (id, email, options) => (await import('./orders')).move(id, email, options));

  addCustomers(program.command('customers').description("export or erase one customer's data"));
  addBacklog(program.command('backlog').description('see and settle what the shop could not'));
}

function addCustomers(customers: Command): void {
  const load = () => import('./customers');
  reading(customers, 'export', 'print all that is stored about an address, as JSON')
    .argument('<email>')
    .action(async (email, options) => (await load()).exportData(email, options));

  changing(customers, 'erase', 'erase a customer for good, and keep the orders under a pseudonym')
    .argument('<email>')
    .option('--revoke-licences', 'go ahead even when the customer has licences')
    .action(async (email, options) => (await load()).erase(email, options));
}

function addBacklog(backlog: Command): void {
  const load = () => import('./backlog');
  reading(backlog, 'list', 'show one list, or all of them')
    .addArgument(new Argument('[list]').choices(listNames))
    .option('--limit <count>', 'the most items of each list, oldest first', wholeNumber, 100)
    .action(async (name, options) => (await load()).list(name, options));

  changing(backlog, 'fulfil', 'give the buyer of a held order what was ordered, whatever was paid')
    .argument('<order>')
    .action(async (id, options) => (await load()).settle('fulfil', 'held-orders', id, options));

  for (const [action, description] of [
    ['retry', 'try a failed event, mail or subscription again now'],
    ['dismiss', 'take an item off its list, or give up the change that a subscription waits for'],
  ] as const) {
    changing(backlog, action, description)
      .addArgument(new Argument('<list>').choices(listNames))
      .argument('<id>')
      .action(async (list, id, options) => (await load()).settle(action, list, id, options));
  }
}
