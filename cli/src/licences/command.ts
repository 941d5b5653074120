import { Command, Option } from 'commander';

export function licencesCommand(): Command {
  const licences = new Command('licences').description(
    'look after the licences of the running shop',
  );

  licences
    .command('import')
    .description('add the licences of a CSV or XLSX file: all of them, or none')
    .argument('<file>')
    .option('--dry-run', 'check the file, show how it is read, and save nothing')
    .option(
      '--map <column=heading>',
      'name the heading of a column, as in "key=Serial no"; repeat it for each',
      (pair: string, pairs: string[] = []) => [...pairs, pair],
    )
    .addOption(
      new Option('--date-order <order>', 'how to read a date such as 03/04/2020').choices([
        'dmy',
        'mdy',
        'ymd',
      ]),
    )
    .option('--sheet <name>', 'the sheet to read, when a workbook has several')
    .option(
      '--encoding <name>',
      'how to read a text file whose names come out wrong, as in windows-1250',
      (name: string) => name.toLowerCase(),
    )
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      `
Columns:  key, email, product, purchased, support_until
Optional: add_ons, status, holder, holder_name, class, subscription_id, price_id

It sends no mail and is safe to run again. See docs/importing.md.`,
    )
    .action(async (file, options) => (await import('./import-file')).importFile(file, options));

  licences
    .command('export')
    .description('print every licence as CSV that imports again')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./export-file')).exportFile(options));

  return licences;
}
