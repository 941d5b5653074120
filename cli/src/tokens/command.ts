import { Command } from 'commander';
import { roleOption } from '../staff/command';

export function tokensCommand(): Command {
  const tokens = new Command('tokens').description(
    "give a program a token: for a team's own modules, or with a role of the staff",
  );
  const command = (name: string, description: string): Command =>
    tokens.command(name).description(description).option('--json', 'print JSON');

  command('create', 'create a token, and show it once')
    .argument('<name>', 'its name in the history, such as account-team')
    .option(
      '--module <module>',
      'a module that it may release; repeat for more',
      (module: string, earlier: string[] = []) => [...earlier, module],
    )
    .addOption(roleOption('the rights of that role, in place of modules').conflicts('module'))
    .action(async (name, options) => (await import('./tokens')).create(name, options));

  command('list', 'show every token with its rights and its last use').action(async (options) =>
    (await import('./tokens')).list(options),
  );

  command('revoke', 'end a token at once')
    .argument('<name>')
    .action(async (name, options) => (await import('./tokens')).revoke(name, options));

  return tokens;
}
