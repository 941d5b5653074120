import { Command } from 'commander';

export function tokensCommand(): Command {
  const tokens = new Command('tokens').description(
    'give each team a token that releases its own modules, and does nothing else',
  );
  const command = (name: string, description: string): Command =>
    tokens.command(name).description(description).option('--json', 'print JSON');

  command('create', 'create a token, and show it once')
    .argument('<name>', 'its name in the release history, such as account-team')
    .requiredOption(
      '--module <module>',
      'a module that it may release; repeat for more',
      (module: string, earlier: string[] = []) => [...earlier, module],
    )
    .action(async (name, options) => (await import('./tokens')).create(name, options));

  command('list', 'show every token with its modules and its last use').action(async (options) =>
    (await import('./tokens')).list(options),
  );

  command('revoke', 'end a token at once')
    .argument('<name>')
    .action(async (name, options) => (await import('./tokens')).revoke(name, options));

  return tokens;
}
