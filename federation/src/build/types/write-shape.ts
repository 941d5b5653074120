import ts from 'typescript';
import type { PlainShape, Shape, Signature } from '../../format/shape';
import { anyOf, sortKeys } from '../../types/shapes';
import { isOurs } from '../singletons';
import { fieldTypes, type Source } from './open-source';

const { TypeFlags: Flags } = ts;

const plain: [ts.TypeFlags, PlainShape][] = [
  [Flags.Any, 'any'],
  [Flags.Unknown | Flags.NonPrimitive, 'unknown'],
  [Flags.Never, 'never'],
  [Flags.Void, 'void'],
  [Flags.Undefined, 'undefined'],
  [Flags.Null, 'null'],
  [Flags.StringLike, 'string'],
  [Flags.NumberLike, 'number'],
  [Flags.BooleanLike, 'boolean'],
];

export interface ShapeWriter {
  /** With `wide`, a constant's values are left out, so that they may change. */
  write(type: ts.Type, wide?: boolean): Shape;
  /** Every type that the shapes so far lead to. */
  reached: Set<ts.Type>;
}

/** Turns the checker's types into shapes. Of `Host`, only the members that `keep` accepts. */
export function shapeWriter(source: Source, keep: (member: string) => boolean): ShapeWriter {
  const { checker } = source;
  const reached = new Set<ts.Type>();
  const open: ts.Type[] = [];
  const valuesOf = (types: ts.Type[]): string[] =>
    types.flatMap((one) => (one.isStringLiteral() ? one.value : []));
  const dataSets = [...fieldTypes(checker, source.recorded('data')).values()].map((type) =>
    valuesOf(type.isUnion() ? type.types : [type])
      .sort()
      .join(),
  );
  const isData = (values: string[]): boolean =>
    values.length > 1 && dataSets.includes(values.toSorted().join());

  function write(type: ts.Type, wide = false): Shape {
    // Where a type holds itself, the outer comparison has covered it.
    if (open.includes(type) || open.length > 24) return 'any';
    reached.add(type);
    open.push(type);
    const shape = writeOnce(type, wide);
    open.pop();
    return shape;
  }

  function writeOnce(type: ts.Type, wide: boolean): Shape {
    const inner = (part: ts.Type): Shape => write(part, wide);
    if (type.isUnion()) {
      const data = isData(valuesOf(type.types));
      return anyOf(
        ...type.types.map((one) => (data && one.isStringLiteral() ? 'data' : inner(one))),
      );
    }
    if (!wide && (type.isStringLiteral() || type.isNumberLiteral())) return { is: type.value };
    if (!wide && type.flags & Flags.BooleanLiteral)
      return { is: checker.typeToString(type) === 'true' };
    const [, name] = plain.find(([flags]) => type.flags & flags) ?? [];
    if (name) return name;
    if (type.flags & Flags.Instantiable) {
      const constraint = type.isTypeParameter() ? checker.getBaseConstraintOfType(type) : undefined;
      return constraint ? inner(constraint) : 'any';
    }
    if (!(type.flags & Flags.StructuredType))
      return { foreign: type.flags & Flags.BigIntLike ? 'bigint' : 'symbol', of: [] };

    const isList = checker.isArrayType(type) || (wide && checker.isTupleType(type));
    if (isList) return { list: anyOf(...argumentsOf(type).map(inner)) };
    if (checker.isTupleType(type))
      return { fields: Object.fromEntries(argumentsOf(type).map(inner).entries()) };

    const foreign = foreignName(type);
    if (foreign) {
      const of = foreign === type.aliasSymbol ? (type.aliasTypeArguments ?? []) : argumentsOf(type);
      return { foreign: foreign.name, of: of.map((one) => write(one)) };
    }
    const calls = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    return calls.length > 0 ? { calls: calls.map(writeSignature) } : writeFields(type, inner);
  }

  function argumentsOf(type: ts.Type): readonly ts.Type[] {
    const { target } = type as Partial<ts.TypeReference>;
    const all = target ? checker.getTypeArguments(type as ts.TypeReference) : [];
    return all.slice(0, target?.typeParameters?.length ?? 0);
  }

  /** `Partial` and `Pick` are TypeScript's, but the fields that they give are ours. */
  function foreignName(type: ts.Type): ts.Symbol | undefined {
    if ((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Mapped) return undefined;
    return [type.aliasSymbol, type.getSymbol()].find((symbol) => symbol && isForeign(symbol));
  }

  function writeSignature(signature: ts.Signature): Signature<Shape> {
    const takes = signature.parameters.map((parameter): Shape => {
      const type = checker.getTypeOfSymbol(parameter);
      const node = parameter.valueDeclaration;
      if (!node || !ts.isParameter(node)) return write(type);
      const each = node.dotDotDotToken ? type.getNumberIndexType() : undefined;
      const isOptional = each ?? checker.isOptionalParameter(node);
      return anyOf(write(each ?? type), isOptional ? 'undefined' : 'never');
    });
    return { takes, gives: write(signature.getReturnType()) };
  }

  function writeFields(type: ts.Type, inner: (part: ts.Type) => Shape): Shape {
    // The props of a generic component depend on its name, and are recorded under that name.
    const parts = type.isIntersection() ? type.types : [type];
    const fixed = parts.filter((one) => !(one.flags & (Flags.IndexedAccess | Flags.Conditional)));
    const properties = checker
      .getPropertiesOfType(type)
      .filter(({ name }) => fixed.some((one) => checker.getApparentType(one).getProperty(name)))
      .filter((one) => !isForeign(one) && !isHidden(one))
      .filter(({ name }) => type !== source.recorded('host') || keep(name));
    const fields = sortKeys(
      Object.fromEntries(properties.map((one) => [one.name, inner(checker.getTypeOfSymbol(one))])),
    );
    if (isData(Object.keys(fields))) return { fields: {}, rest: anyOf(...Object.values(fields)) };
    const rest = type.getStringIndexType();
    return rest ? { fields, rest: inner(rest) } : { fields };
  }

  return { write, reached };
}

function isForeign({ declarations = [] }: ts.Symbol): boolean {
  return declarations.some((node) => !isOurs(node.getSourceFile().fileName));
}

function isHidden({ name, valueDeclaration: node }: ts.Symbol): boolean {
  const modifiers = node ? ts.getCombinedModifierFlags(node) : 0;
  return (
    /^(#|__[#@])/.test(name) || (modifiers & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0
  );
}
