import type { Shape } from '../format/shape';
import { fieldOf, has, isText, membersOf, type Fields } from './shapes';

/** Whether one member of a union is meant for another, so that their parts are worth comparing. */
export function isSameKind(sent: Shape, wanted: Shape): boolean {
  if (sent === 'data' || wanted === 'data') return isText(sent) && isText(wanted);
  if (typeof sent === 'string') return (sent === 'void' ? 'undefined' : sent) === wanted;
  if ('is' in sent) return has(wanted, 'is') ? wanted.is === sent.is : wanted === typeof sent.is;
  if ('foreign' in sent) return has(wanted, 'foreign') && wanted.foreign === sent.foreign;
  if ('fields' in sent) return has(wanted, 'fields') && !clashOf(sent, wanted);
  return has(wanted, 'list' in sent ? 'list' : 'calls');
}

/** The field whose one value tells two members of a union apart, such as a product's `kind`. */
function clashOf(sent: Fields, wanted: Fields): [string, Shape] | undefined {
  return Object.entries(sent.fields).find(([name, value]) => {
    const other = fieldOf(wanted, name);
    return other && has(value, 'is') && has(other, 'is') && value.is !== other.is;
  });
}

/** Words for what is sent and for what is wanted, when they are not of one kind. */
export function mismatch(sent: Shape[], wanted: Shape): [string, string] {
  const isObject = (shape: Shape): shape is Fields => has(shape, 'fields');
  const [object, other] = [sent.find(isObject), membersOf(wanted).find(isObject)];
  const [tag] = (object && other && clashOf(object, other)) ?? [];
  const words = (shapes: Shape[]): string => {
    const tags = tag ? shapes.filter(isObject).flatMap((one) => fieldOf(one, tag) ?? []) : [];
    return tag ? `{ ${tag}: ${describe({ anyOf: tags })} }` : describe({ anyOf: shapes });
  };
  return [words(sent), words(membersOf(wanted))];
}

function describe(shape: Shape, depth = 0): string {
  const few = (texts: string[], separator: string): string =>
    [...texts.slice(0, 4), ...(texts.length > 4 ? ['…'] : [])].join(separator);
  if (typeof shape === 'string') return shape === 'data' ? 'string' : shape;
  if ('is' in shape) return JSON.stringify(shape.is);
  if ('calls' in shape) return 'a function';
  if ('foreign' in shape) return shape.foreign;
  if ('fields' in shape) return `{ ${few(Object.keys(shape.fields), ', ')} }`;
  if (depth > 3) return '…';
  if ('list' in shape) return `a list of ${describe(shape.list, depth + 1)}`;
  return few(
    shape.anyOf.map((member) => describe(member, depth + 1)),
    ' | ',
  );
}
