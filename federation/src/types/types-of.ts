import type { BuildManifest } from '../format/manifest';
import { channels, type PackedTypes, type TypeRecord } from '../format/shape';
import baseline from './first-release.json' with { type: 'json' };
import { unpack } from './pack';
import { pickKeys } from './shapes';

const { table, records } = baseline as unknown as {
  table: PackedTypes['table'];
  records: Record<string, PackedTypes> & Record<'shell' | '*', PackedTypes>;
};
const unpacked = new WeakMap<BuildManifest, TypeRecord>();

/** A build's own record, or for a build that has none, that of the first release. */
export function typesOf(build: BuildManifest): TypeRecord {
  const types = unpacked.get(build) ?? (build.types ? unpack(build.types) : assumed(build));
  unpacked.set(build, types);
  return types;
}

/** The manifest has the names that the build uses, and the first release their types. */
function assumed({ module, host, needs, exposes }: BuildManifest): TypeRecord {
  const whole = unpack({ ...records['*'], table });
  const released = host ? records.shell : Object.hasOwn(records, module) && records[module];
  const own = released ? unpack({ ...released, table }) : whole;
  const imported = Object.entries(needs.shared).flatMap(([from, { exports }]) =>
    exports.map((name) => `${name} from ${from}`),
  );
  const called = (section: 'requests' | 'answers'): TypeRecord['answers'] => ({
    ...pickKeys(whole[section], (name) => needs.api.includes(name)),
    ...pickKeys(own[section], (name) => needs.api.includes(name) || !own.requests[name]),
  });
  const linked = (names: string[]) => (channel: string) =>
    channel.startsWith(channels.store) ||
    names.some((name) => [channels.slot + name, channels.call + name].includes(channel));
  return {
    ...own,
    imports: pickKeys({ ...whole.imports, ...own.imports }, (name) => imported.includes(name)),
    gives: pickKeys(own.gives, linked(needs.exposes.map(({ expose }) => expose))),
    takes: pickKeys(own.takes, linked(Object.keys(exposes))),
    requests: called('requests'),
    answers: called('answers'),
  };
}
