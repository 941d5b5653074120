import { Command, InvalidArgumentError } from 'commander';

/** Reads a number from an option, and refuses anything outside the range. */
function numberFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

function steps(text: string): number[] {
  const percents = text.split(',').map(numberFrom(0.01, 100));
  return [...new Set(percents)].filter((percent) => percent < 100).sort((a, b) => a - b);
}

export function releaseCommand(): Command {
  const release = new Command('release')
    .description('publish, promote, roll back and retire modules')
    .addHelpText(
      'after',
      "\nWith AERODECK_TOKEN and SHOP_URL these work over HTTP, on the token's modules.",
    );
  const reading = (name: string, description: string): Command =>
    release.command(name).description(description).option('--json', 'print JSON');
  const changing = (name: string, description: string): Command =>
    reading(name, description)
      .option('--why <reason>', 'the reason, for the history')
      .option(
        '--who <name>',
        'the author, for the history (default: the user name; a token has its own)',
      );
  const openapi = [
    '--openapi <file>',
    "read the API's operations from this file, not from the shop",
  ] as const;

  changing('publish', 'upload a build as an immutable version')
    .argument('[dist]', "a module's build folder")
    .option(
      '--bundled',
      'publish the builds that came with the command, and promote those of modules that are not live yet',
    )
    .action(async (dist, options) => (await import('./publish')).runPublish(dist, options));

  changing('promote', 'make published versions live, all at once')
    .usage('[options] <module> <version> [<module> <version>...]')
    .argument('<module-and-version...>')
    .option(
      '--percent <share>',
      'give the version to this share of visitors only',
      numberFrom(0.01, 100),
    )
    .option(...openapi)
    .action(async (words, options) => (await import('./change')).runPromote(words, options));

  changing('rollback', "withdraw a module's canary, or go back to its previous version")
    .argument('<module...>')
    .option('--from <version>', 'change nothing unless this is still its canary or live version')
    .option(...openapi)
    .action(async (modules, options) => (await import('./change')).runRollback(modules, options));

  changing('retire', 'take a module out of the shop, until it is promoted again')
    .argument('<module>')
    .action(async (module, options) => (await import('./change')).runRetire(module, options));

  changing('rollout', 'step a canary up to everyone, or withdraw it when it fails')
    .argument('<module>')
    .argument('<version>')
    .option('--steps <percentages>', 'the shares on the way to 100', steps, [10, 50])
    .option('--hold <seconds>', 'the least time at each step', numberFrom(0, 86_400), 300)
    .option(
      '--visitors <count>',
      'the new visitors, each at another network address, for whom a step must work',
      numberFrom(0, 1e6),
      20,
    )
    .option('--timeout <seconds>', 'the longest wait for them', numberFrom(1, 604_800), 3600)
    .action(async (module, version, options) =>
      (await import('./rollout')).runRollout({ module, version }, options),
    );

  reading('check', 'test builds against what is live, and change nothing')
    .usage('[options] <dist...> | <module> <version> | --server')
    .argument('[dist-or-module-and-version...]')
    .option('--server', "test this command's own API against the live modules, before an upgrade")
    .option(...openapi)
    .action(async (words, options) => (await import('./check')).runCheck(words, options));

  reading('preview', 'print a link that shows one version in one browser')
    .argument('<module>')
    .argument('<version>', 'a published version, or dev for your running development server')
    .option('--path <path>', 'the page of the shop to open', '/')
    .option('--minutes <count>', 'how long the link works', numberFrom(0.01, 10_080), 60)
    .action(async (module, version, options) =>
      (await import('./preview')).runPreview({ module, version }, options),
    );

  reading('status', 'show what is live').action(async (options) =>
    (await import('./status')).runStatus(options),
  );

  reading('errors', "show what a module has thrown in visitors' browsers, the commonest first")
    .argument('<module>')
    .action(async (module, options) => (await import('./errors')).runErrors(module, options));

  reading('history', 'show who changed what, when and why')
    .option('--limit <count>', 'how many changes to show', numberFrom(1, 1e6), 20)
    .action(async (options) => (await import('./status')).runHistory(options));

  changing('prune', 'delete versions that are not live, a fallback or recent')
    .option(
      '--keep-days <days>',
      'keep what was published or served in this time',
      numberFrom(0, 36_500),
      30,
    )
    .option('--dry-run', 'list the versions and delete none')
    .action(async (options) => (await import('./prune')).runPrune(options));

  return release;
}
