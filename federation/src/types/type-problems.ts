import type { BuildManifest } from '../format/manifest';
import { channels, type Shape } from '../format/shape';
import { comparer } from './compare';
import { distinct, type Difference } from './differences';
import { typesOf } from './types-of';

export const label = ({ module, version }: BuildManifest): string => `${module} ${version}`;

const worded = ({ path, fault }: Difference): string =>
  `${path.join('').replace(/^\./, '')} ${fault}`;

const from = (root: string, differences: Difference[]): Difference[] =>
  differences.map(({ path, fault }) => ({ path: [`.${root}`, ...path], fault }));

function inBoth(
  mine: Record<string, Shape>,
  theirs: Record<string, Shape>,
): [name: string, mine: Shape, theirs: Shape][] {
  return Object.entries(mine).flatMap(([name, shape]) => {
    const other = Object.hasOwn(theirs, name) && theirs[name];
    return other ? [[name, shape, other]] : [];
  });
}

/** Where the shell's exports differ from those that a build was made for. */
export function importProblems(build: BuildManifest, shell: BuildManifest): string[] {
  const { imports, usage } = typesOf(build);
  const compare = comparer({ usage, handsBack: true, isOlder: !shell.types });
  const found = inBoth(imports, typesOf(shell).exports).flatMap(([key, used, offered]) => {
    const [name = ''] = key.split(' ');
    return from(name, compare(used, offered, 'in', name)).map((one) => ({ ...one, key }));
  });
  return distinct(found).map(
    (one) => `${label(build)} imports ${one.key}, but in ${label(shell)} ${worded(one)}`,
  );
}

/** Where what one build gives to another, as props or through a store, is not what that takes. */
export function channelProblems(giver: BuildManifest, taker: BuildManifest): string[] {
  const [given, taken] = [typesOf(giver), typesOf(taker)];
  return inBoth(given.gives, taken.takes).flatMap(([channel, gives, takes]) => {
    // A slot's caller relies on each prop that it passes. Elsewhere a taker may ignore what it likes.
    if (channel.startsWith(channels.slot)) {
      return from('props', comparer({})(gives, takes, 'out')).map(
        (one) => `${label(giver)} shows ${channel}, but in ${label(taker)} ${worded(one)}`,
      );
    }
    const [verb, root] = channel.startsWith(channels.store)
      ? ['reads', 'state']
      : ['provides', channel.startsWith(channels.point) ? 'props' : 'argument'];
    return from(root, comparer({ usage: taken.usage })(takes, gives, 'in')).map(
      (one) => `${label(taker)} ${verb} ${channel}, but from ${label(giver)} ${worded(one)}`,
    );
  });
}

/** Where the API's operations differ from those that a build was made for. */
export function schemaProblems(
  build: BuildManifest,
  find: (name: string) => { request: Shape; answer: Shape } | undefined,
): string[] {
  const { requests, answers, usage } = typesOf(build);
  const compare = comparer({ usage });
  return Object.entries(answers).flatMap(([name, answer]) => {
    const [offered, request] = [find(name), requests[name]];
    if (!offered) return [];
    return [
      ...(request ? compare(request, offered.request, 'out') : []),
      ...from('answer', compare(answer, offered.answer, 'in')),
    ].map((one) => `${label(build)} relies on ${name}, but in the API ${worded(one)}`);
  });
}
