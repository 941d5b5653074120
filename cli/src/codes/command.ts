import { Command, InvalidArgumentError, Option } from 'commander';
import { collect, day, wholeNumber } from '../option-values';

function percentage(text: string): number {
  if (/^\d+(\.\d\d?)?$/.test(text) && Number(text) > 0 && Number(text) <= 100) return Number(text);
  throw new InvalidArgumentError('Give a number from 0.01 to 100, with two decimals at most.');
}

export function codesCommand(): Command {
  const codes = new Command('codes').description('run discounts');
  const command = (name: string, description: string): Command =>
    codes.command(name).description(description).option('--json', 'print JSON');
  const reason = ['--why <reason>', 'why, for the audit log'] as const;

  command('create', 'make a code that takes something off what is due today, and not off renewals')
    .argument('<code>', 'up to 32 letters, digits and hyphens, which buyers type in any case')
    .addOption(
      new Option('--percent <n>', 'such as 10 or 12.5').argParser(percentage).conflicts('amount'),
    )
    .option('--amount <cents>', 'euro cents before VAT, off a cart once', wholeNumber)
    .option('--product <key>', 'only for this product; repeatable (default: all)', collect)
    .option('--from <date>', 'its first UTC day, such as 2027-03-14', day)
    .option('--until <date>', 'its last UTC day', day)
    .option('--limit <n>', 'how many carts may use it', wholeNumber)
    .option('--partner <code>', 'the partner who is credited with its orders')
    .option(...reason)
    .action(async (code, options) => (await import('./codes')).create(code, options));

  command('list', 'show the codes with their uses, newest first').action(async (options) =>
    (await import('./codes')).list(options),
  );

  command('end', 'stop a code for good')
    .argument('<code>')
    .option(...reason)
    .action(async (code, options) => (await import('./codes')).end(code, options));

  return codes;
}
