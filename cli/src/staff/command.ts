import { Command, Option } from 'commander';

export function roleOption(description: string): Option {
  return new Option('--role <role>', description).choices(['support', 'owner']);
}

export function staffCommand(): Command {
  const staff = new Command('staff').description('say who may use the console at /console');
  const command = (name: string, description: string): Command =>
    staff.command(name).description(description).option('--json', 'print JSON');
  const reason = ['--why <reason>', 'why, for the audit log'] as const;

  command('add', 'add someone, or change their role')
    .argument('<email>', 'the address with which they sign in to the shop')
    .addOption(roleOption('support helps one customer at a time').makeOptionMandatory())
    .option(...reason)
    .action(async (email, options) => (await import('./staff')).add(email, options));

  command('list', 'show everyone with their role').action(async (options) =>
    (await import('./staff')).list(options),
  );

  command('remove', 'take someone off the staff at once')
    .argument('<email>')
    .option(...reason)
    .action(async (email, options) => (await import('./staff')).remove(email, options));

  return staff;
}
