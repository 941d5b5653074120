import {
  sections,
  type Compound,
  type PackedTypes,
  type Shape,
  type ShapeRef,
  type TypeRecord,
} from '../format/shape';
import { mapValues, sortKeys } from './shapes';

export function mapParts<From, To>(node: Compound<From>, change: (part: From) => To): Compound<To> {
  const all = (parts: From[]): To[] => parts.map((part) => change(part));
  if ('is' in node) return node;
  if ('anyOf' in node) return { anyOf: all(node.anyOf) };
  if ('list' in node) return { list: change(node.list) };
  if ('foreign' in node) return { foreign: node.foreign, of: all(node.of) };
  if ('calls' in node) {
    return {
      calls: node.calls.map(({ takes, gives }) => ({ takes: all(takes), gives: change(gives) })),
    };
  }
  const fields = mapValues(sortKeys(node.fields), (part) => change(part));
  return node.rest === undefined ? { fields } : { fields, rest: change(node.rest) };
}

export function mapSections<From, To>(
  record: TypeRecord<From>,
  change: (part: From) => To,
): TypeRecord<To> {
  const changed = sections.map((name) => [
    name,
    mapValues(sortKeys(record[name]), (part) => change(part)),
  ]);
  return {
    ...(Object.fromEntries(changed) as TypeRecord<To>),
    ...(record.usage && { usage: record.usage }),
  };
}

/** Writes each shape once. Records that are packed into one table share their shapes. */
export function pack(record: TypeRecord, table: Compound<ShapeRef>[] = []): PackedTypes {
  const places = new Map(table.map((node, place) => [JSON.stringify(node), place]));
  function refer(shape: Shape): ShapeRef {
    if (typeof shape === 'string') return shape;
    const node = mapParts(shape, refer);
    const key = JSON.stringify(node);
    const place = places.get(key) ?? table.push(node) - 1;
    places.set(key, place);
    return place;
  }
  return { ...mapSections(record, refer), table };
}

export function unpack(packed: PackedTypes): TypeRecord {
  const shapes: Shape[] = [];
  function follow(ref: ShapeRef): Shape {
    const shape = typeof ref === 'string' ? ref : shapes[ref];
    if (!shape) throw new RangeError(`There is no earlier shape ${ref}.`);
    return shape;
  }
  for (const node of packed.table) shapes.push(mapParts(node, follow));
  return mapSections(packed, follow);
}
