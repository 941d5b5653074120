import { Command } from 'commander';
import { packageVersion } from './bundled';
import { codesCommand } from './codes/command';
import { downloadsCommand } from './downloads/command';
import { licencesCommand } from './licences/command';
import { moduleCommand } from './module/command';
import { addLicenceChanges, addOperatorCommands } from './operator/commands';
import { partnersCommand } from './partners/command';
import { releaseCommand } from './release/command';
import { staffCommand } from './staff/command';
import { tokensCommand } from './tokens/command';

/** Each action imports its own code, so that `--help` loads none of it. */
export function createProgram(): Command {
  const program = new Command('aerodeck')
    .description('Runs the shop, releases its modules and looks after its licences.')
    .version(packageVersion())
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', '\nSettings come from the environment or .env: see docs/settings.md.');

  program
    .command('init')
    .description('write a shop folder of your own, with its settings and the files to deploy it')
    .argument('<dir>', 'the folder, which SHOP_DIR then names')
    .requiredOption('--name <brand>', 'the name that shoppers see')
    .option('--slug <slug>', "for /buy-<slug>-suite and the Suites' keys (default: from the name)")
    .option('--json', 'print JSON')
    .action(async (dir, options) => (await import('./init/init')).init(dir, options));

  program
    .command('init-deployment')
    .description('write the settings and the files to deploy it that a shop folder lacks')
    .argument('[dir]', 'the shop folder', '.')
    .option('--json', 'print JSON')
    .action(async (dir, options) => (await import('./init/init')).initDeployment(dir, options));

  program
    .command('start')
    .description('run the shop and the sandbox on this computer, with no settings')
    .action(async () => (await import('./start/start')).start());

  program
    .command('serve')
    .description('run the production server')
    .action(async () => (await import('./serve/serve')).serve());

  program
    .command('sandbox')
    .description('run the stand-ins for Cognito, Paddle and mail, and print the settings for them')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./sandbox/run-sandbox')).runSandbox(options));

  program
    .command('doctor')
    .description('check the settings of `serve` against the services that they name')
    .option('--mail-to <address>', 'also send a test message, the only way to try MAIL_FROM')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./doctor/doctor')).doctor(options));

  program
    .command('catalogue')
    .description('keep Paddle in step with the catalogue file')
    .command('sync')
    .description('create the products, prices and discount that Paddle lacks, and update its names')
    .option('--dry-run', 'list the changes and make none')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./catalogue/sync')).sync(options));

  program.addCommand(codesCommand());
  program.addCommand(downloadsCommand());
  program.addCommand(moduleCommand());
  program.addCommand(partnersCommand());
  program.addCommand(releaseCommand());
  program.addCommand(staffCommand());
  program.addCommand(tokensCommand());
  program.addCommand(addLicenceChanges(licencesCommand()));
  addOperatorCommands(program);

  return program;
}
