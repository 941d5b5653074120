import { Command, Option } from 'commander';
import { day } from '../option-values';

export function partnersCommand(): Command {
  const partners = new Command('partners').description('credit resellers with their sales');
  const command = (name: string, description: string): Command =>
    partners.command(name).description(description).option('--json', 'print JSON');

  command('add', 'add a partner, for ?partner= in links and the elements’ partner attribute')
    .argument('<code>', 'up to 64 letters, digits, hyphens and underscores')
    .requiredOption('--name <name>', 'what the report calls them')
    .option('--why <reason>', 'why, for the audit log')
    .action(async (code, options) => (await import('./partners')).add(code, options));

  command('list', 'show the partners').action(async (options) =>
    (await import('./partners')).list(options),
  );

  command('report', 'show each partner’s orders, and net sales after refunds and before VAT')
    .option('--from <date>', 'the first UTC day, such as 2027-03-14 (default: all time)', day)
    .option('--to <date>', 'the last UTC day (default: today)', day)
    .addOption(new Option('--csv', 'print CSV, in euros').conflicts('json'))
    .action(async (options) => (await import('./partners')).report(options));

  return partners;
}
