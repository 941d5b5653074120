import { Command } from 'commander';
import { collect } from '../option-values';

export function downloadsCommand(): Command {
  const downloads = new Command('downloads').description('publish the versions of your software');
  const command = (name: string, description: string): Command =>
    downloads.command(name).description(description).option('--json', 'print JSON');

  command('publish', 'upload a build, for the licences whose updates reach its release date')
    .argument('<file>')
    .requiredOption('--product <key>', 'a Suite or a trainer that runs it; repeatable', collect)
    .requiredOption('--name <version>', 'such as 2.4.1')
    .option(
      '--released <date>',
      'a UTC day such as 2027-03-14, which may lie ahead (default: today)',
    )
    .option('--notes <file>', 'what is new, as plain text')
    .action(async (file, options) => (await import('./publish')).publish(file, options));

  command('list', 'show the versions, newest first')
    .option('--product <key>', 'only those of this product')
    .action(async (options) => (await import('./versions')).list(options));

  command('withdraw', 'stop offering a version, and delete its file')
    .argument('<version>', 'its name or its id')
    .option('--product <key>', 'which, where several products have a version of that name')
    .option('--why <reason>', 'why, for the audit log')
    .action(async (name, options) => (await import('./versions')).withdraw(name, options));

  return downloads;
}
