import { Command } from 'commander';

export function moduleCommand(): Command {
  const module = new Command('module').description("set up a module's own project");

  module
    .command('create <name>')
    .description('write a project with a page at /<name>, a link, a card, tests and a CI job')
    .option('--dir <dir>', 'a folder that is empty or not there yet (default: the name)')
    .action(async (name, options) => (await import('./create')).create(name, options));

  module
    .command('upgrade')
    .description("replace a project's kit with the one that came with this command")
    .option('--dir <dir>', "the project's folder", '.')
    .action(async (options) => (await import('./upgrade')).upgrade(options));

  return module;
}
