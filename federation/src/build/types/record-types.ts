import ts from 'typescript';
import type { PackedTypes, Shape, TypeRecord, Usage } from '../../format/shape';
import { pack } from '../../types/pack';
import { pickKeys, sortKeys } from '../../types/shapes';
import { followImports, sharedExports } from './follow-imports';
import { fieldTypes, openSource, type Source, type SourceProject } from './open-source';
import { readNames, type Names } from './read-names';
import { readNeeds } from './read-needs';
import { recordChannels, type Recording } from './record-channels';
import { shapeWriter } from './write-shape';

export interface Recorded {
  types: PackedTypes;
  /** The slots that the build shows, and the operations that it calls. */
  slots: string[];
  api: string[];
}

/**
 * What a module's source offers to others and uses of them. It holds no path, and the order of
 * declarations does not change it.
 */
export function recordTypes(
  project: SourceProject,
  source: Source = openSource(project),
): Recorded {
  const { config } = project;
  const isHost = config.kind === 'host';
  const shared = sharedExports(source);
  const { files, imported } = followImports(source, shared);
  const names = readNames(files);
  const needs = readNeeds(source, files, shared);
  const writer = shapeWriter(source, (member) => isHost || names.read.has(member));
  const recording = { source, config, shared, needs, names, writer };

  const values = [...shared]
    .filter(([symbol]) => isHost || imported.has(symbol))
    .map(([symbol, key]) => {
      const isConstant = (symbol.flags & ts.SymbolFlags.Variable) !== 0;
      return [key, writer.write(source.checker.getTypeOfSymbol(symbol), isConstant)] as const;
    });
  const types = pack({
    exports: Object.fromEntries(isHost ? values : []),
    imports: Object.fromEntries(isHost ? [] : values),
    ...recordChannels(recording),
    ...recordOperations(recording),
  });
  return {
    types: { ...types, usage: usageIn(types, names) },
    slots: [...needs.slots.keys()].sort(),
    api: [...needs.operations.keys()].sort(),
  };
}

export function recordOperations({
  source,
  needs,
  writer,
}: Pick<Recording, 'source' | 'writer'> & { needs: Pick<Recording['needs'], 'operations'> }): Pick<
  TypeRecord,
  'requests' | 'answers'
> {
  const { checker } = source;
  const requests: TypeRecord['requests'] = {};
  const answers: TypeRecord['answers'] = {};
  for (const [name, readsAnswer] of needs.operations) {
    const operation = source.recorded('operations').getProperty(name);
    if (!operation) continue;
    const parts = fieldTypes(checker, checker.getTypeOfSymbol(operation));
    const part = (key: string, otherwise: Shape): Shape => {
      const shape = writer.write(parts.get(key) ?? checker.getNeverType());
      return shape === 'never' || shape === 'undefined' ? otherwise : shape;
    };
    requests[name] = {
      fields: { query: part('query', { fields: {} }), body: part('body', 'undefined') },
    };
    answers[name] = readsAnswer ? part('answer', 'void') : 'void';
  }
  for (const [name, type] of fieldTypes(checker, source.recorded('carried'))) {
    if (writer.reached.has(type)) answers[name] = writer.write(type);
  }
  return { requests, answers };
}

function usageIn({ table, imports }: PackedTypes, { read, written, called }: Names): Usage {
  const known = new Set([
    ...table.flatMap((node) => ('fields' in node ? Object.keys(node.fields) : [])),
    ...Object.keys(imports).map((key) => key.split(' ')[0]),
  ]);
  const among = (names: Set<string>): string[] =>
    [...names].filter((name) => known.has(name)).sort();
  return {
    read: among(read),
    written: among(written),
    called: sortKeys(pickKeys(Object.fromEntries(called), (name) => known.has(name))),
  };
}
