import type { Shape, Signature, Usage } from '../format/shape';
import { below, distinct, here, type Difference } from './differences';
import { isSameKind, mismatch } from './kinds';
import { anyOf, fieldOf, has, isOptional, isText, membersOf, type Fields } from './shapes';

/** Which way a value goes: `in` to the build that relies on it, or `out` of that build. */
export type Flow = 'in' | 'out';

export interface Rules {
  usage?: Usage;
  /** An object that the build cannot have made came from the other side, with all its fields. */
  handsBack?: boolean;
  /** The other side is from before the optional fields that it lacks, and has dropped none. */
  isOlder?: boolean;
}

/** `name` is what the source calls the value. */
export type Compare = (used: Shape, offered: Shape, flow: Flow, name?: string) => Difference[];

const opposite = (flow: Flow): Flow => (flow === 'in' ? 'out' : 'in');

/** Compares the types that one build was made for with those that it would meet. */
export function comparer({ usage, handsBack, isOlder }: Rules): Compare {
  const names = usage && { in: new Set(usage.read), out: new Set(usage.written) };
  const uses = (name: string, flow: Flow): boolean =>
    !names || names[flow].has(name) || /^\d+$/.test(name);
  const answered = new Map<Shape, Map<Shape, Map<string, Difference[]>>>();

  const compare: Compare = (used, offered, flow, name = '') => {
    const byOffer = answered.get(used) ?? new Map<Shape, Map<string, Difference[]>>();
    const byUse = byOffer.get(offered) ?? new Map<string, Difference[]>();
    answered.set(used, byOffer.set(offered, byUse));
    const found = byUse.get(flow + name) ?? distinct(compareUnions(used, offered, flow, name));
    byUse.set(flow + name, found);
    return found;
  };

  const isSame = (a: Shape, b: Shape): boolean =>
    compare(a, b, 'in').length === 0 && compare(a, b, 'out').length === 0;

  function compareUnions(used: Shape, offered: Shape, flow: Flow, name: string): Difference[] {
    const [from, to] = flow === 'in' ? [offered, used] : [used, offered];
    if (membersOf(to).some((one) => one === 'any' || one === 'unknown' || one === 'void'))
      return [];
    const unfit: Shape[] = [];
    const inner = membersOf(from).flatMap((sent) => {
      if (sent === 'any' || sent === 'never') return [];
      const tries = membersOf(to)
        .filter((wanted) => isSameKind(sent, wanted))
        .map((wanted) =>
          flow === 'in'
            ? compareKind(wanted, sent, flow, name)
            : compareKind(sent, wanted, flow, name),
        );
      if (tries.length === 0) unfit.push(sent);
      return tries.sort((a, b) => a.length - b.length)[0] ?? [];
    });
    const isUnreadValue =
      flow === 'in' &&
      name &&
      !uses(name, flow) &&
      unfit.every(isText) &&
      membersOf(to).some(isText);
    if (unfit.length === 0 || isUnreadValue) return inner;
    const [given, wanted] = mismatch(unfit, to);
    const verb = membersOf(from).length > 1 ? 'may be' : 'is';
    const fault =
      flow === 'in'
        ? `${verb} ${given}, where ${wanted} is expected`
        : `must be ${wanted}, but ${verb} given as ${given}`;
    return [...here(fault), ...inner];
  }

  function compareKind(used: Shape, offered: Shape, flow: Flow, name: string): Difference[] {
    if (has(used, 'list') && has(offered, 'list')) {
      return below('[]', compare(used.list, offered.list, flow, name));
    }
    if (has(used, 'foreign') && has(offered, 'foreign')) {
      return used.of.flatMap((part, index) => compare(part, offered.of[index] ?? 'any', flow));
    }
    if (has(used, 'fields') && has(offered, 'fields')) return compareFields(used, offered, flow);
    if (!has(used, 'calls') || !has(offered, 'calls')) return [];
    const tries = used.calls.map((mine) =>
      offered.calls.map((theirs) => compareCalls(mine, theirs, flow, name)),
    );
    // Every overload that the caller knows needs one that answers it.
    const byCaller =
      flow === 'in' ? tries : offered.calls.map((_, index) => tries.map((row) => row[index] ?? []));
    return byCaller.flatMap((row) => row.sort((a, b) => a.length - b.length)[0] ?? []);
  }

  function compareCalls(
    used: Signature<Shape>,
    offered: Signature<Shape>,
    flow: Flow,
    name: string,
  ): Difference[] {
    const passed = usage && Object.hasOwn(usage.called, name) ? (usage.called[name] ?? 0) : 0;
    const places = Array.from({ length: Math.max(used.takes.length, offered.takes.length) });
    const inArguments = places.flatMap((_, index) => {
      const [mine, theirs] = [used.takes[index], offered.takes[index]];
      const step = `(argument ${index + 1})`;
      if (mine && theirs) return below(step, compare(mine, theirs, opposite(flow)));
      const wanted = flow === 'in' ? theirs : mine;
      if (wanted) {
        const fault = flow === 'in' ? 'is required, but not given' : 'is missing';
        return isOptional(wanted) ? [] : below(step, here(fault));
      }
      const isPassed = flow === 'in' && mine && (!isOptional(mine) || index < passed);
      return isPassed ? below(step, here('is not taken')) : [];
    });
    return [...inArguments, ...below('()', compare(used.gives, offered.gives, flow))];
  }

  function compareFields(used: Fields, offered: Fields, flow: Flow): Difference[] {
    const added = Object.entries(offered.fields).filter(([name]) => !fieldOf(used, name));
    const inKnown = Object.entries(used.fields).flatMap(([name, mine]) => {
      const theirs = fieldOf(offered, name) ?? (offered.rest && anyOf(offered.rest, 'undefined'));
      if (theirs) return below(`.${name}`, compare(mine, theirs, flow, name));
      // A value can travel through a build that never names it, so a rename always counts.
      const [twin] = added.find(([, other]) => isSame(mine, other)) ?? [];
      if (!twin && (!uses(name, flow) || (isOlder && isOptional(mine)))) return [];
      const fault = flow === 'in' ? 'is missing' : 'is not taken';
      return below(`.${name}`, here(twin ? `${fault} (is it called ${twin} there?)` : fault));
    });
    const cameFromThere =
      handsBack &&
      Object.entries(used.fields).some(([name, mine]) => !isOptional(mine) && !uses(name, 'out'));
    const inAdded = added.flatMap(([name, theirs]) => {
      if (used.rest) return below(`.${name}`, compare(anyOf(used.rest, 'undefined'), theirs, flow));
      if (flow === 'in' || isOptional(theirs) || cameFromThere) return [];
      return below(`.${name}`, here('is required, but not given'));
    });
    const inRest = used.rest && offered.rest ? compare(used.rest, offered.rest, flow) : [];
    return [...inKnown, ...inAdded, ...below('[…]', inRest)];
  }

  return compare;
}
