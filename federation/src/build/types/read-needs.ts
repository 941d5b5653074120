import ts from 'typescript';
import { original } from './follow-imports';
import { sourceError, type Source } from './open-source';
import { eachNode, lastName } from './read-names';

export interface SourceNeeds {
  /** The slots that the code shows, each with the props that it passes. */
  slots: Map<string, Set<string>>;
  points: Map<string, Set<string>>;
  /** The operations that it calls, and whether it looks at the answer. */
  operations: Map<string, boolean>;
  /** The shared stores that it writes. */
  written: Set<ts.Symbol>;
}

const operation = /^(GET|POST|PUT|PATCH|DELETE) \/api\/\S*$/;

/** Reads from the syntax tree what a build needs of other modules and of the API. */
export function readNeeds(
  source: Source,
  files: Iterable<ts.SourceFile>,
  shared: ReadonlyMap<ts.Symbol, string>,
): SourceNeeds {
  const { checker } = source;
  const needs: SourceNeeds = {
    slots: new Map(),
    points: new Map(),
    operations: new Map(),
    written: new Set(),
  };
  const byTag = new Map([
    ['Slot', needs.slots],
    ['ExtensionPoint', needs.points],
  ]);
  const byMethod = new Map([
    ['renderSlot', needs.slots],
    ['renderExtensions', needs.points],
  ]);

  function sharedAt(node: ts.Node): ts.Symbol | undefined {
    const local = checker.getSymbolAtLocation(node);
    const symbol = local && original(source, local);
    return symbol && shared.has(symbol) ? symbol : undefined;
  }

  function show(
    into: Map<string, Set<string>>,
    at: ts.Node,
    name?: ts.Node,
    props?: ts.Node,
  ): void {
    const literal = name && ts.isJsxExpression(name) ? name.expression : name;
    if (!literal || !ts.isStringLiteralLike(literal)) {
      throw sourceError(source, at, 'Write the name as a literal: the build records it as a need.');
    }
    into.set(literal.text, new Set([...(into.get(literal.text) ?? []), ...namesIn(props)]));
  }

  function namesIn(props: ts.Node | undefined): string[] {
    if (!props) return [];
    if (ts.isJsxAttributes(props)) {
      const { parent, properties } = props;
      const given = properties.flatMap((one) =>
        ts.isJsxAttribute(one) ? one.name.getText() : namesIn(one.expression),
      );
      return ts.isJsxOpeningElement(parent) ? [...given, 'children'] : given;
    }
    const type = checker.getTypeAtLocation(props);
    return (type.isUnion() ? type.types : [type]).flatMap((one) =>
      one.getProperties().map(({ name }) => name),
    );
  }

  function readTag(identifier: ts.Identifier): void {
    const into = /^[A-Z]/.test(identifier.text) && byTag.get(sharedAt(identifier)?.name ?? '');
    if (!into) return;
    const tag = ts.isPropertyAccessExpression(identifier.parent) ? identifier.parent : identifier;
    const element = tag.parent;
    if (ts.isJsxClosingElement(element)) return;
    if (!ts.isJsxOpeningLikeElement(element)) {
      throw sourceError(source, tag, `Write ${identifier.text} as a JSX tag with a literal name.`);
    }
    const name = element.attributes.properties
      .filter(ts.isJsxAttribute)
      .find((one) => lastName(one.name) === 'name');
    show(into, element, name?.initializer, element.attributes);
  }

  eachNode(files, (node) => {
    if (ts.isIdentifier(node)) {
      readTag(node);
    } else if (ts.isStringLiteralLike(node) && operation.test(node.text)) {
      needs.operations.set(node.text, needs.operations.get(node.text) || !dropsAnswer(node.parent));
    } else if (ts.isTemplateHead(node) && operation.test(node.text)) {
      const advice =
        "Write the operation as one literal, such as 'GET /api/orders/{id}', and pass params.";
      throw sourceError(source, node, advice);
    } else if (ts.isPropertyAccessExpression(node) && node.name.text === 'setState') {
      const store = sharedAt(node.expression);
      if (store) needs.written.add(store);
    } else if (ts.isCallExpression(node)) {
      const into = byMethod.get(lastName(node.expression) ?? '');
      const isHosts =
        into &&
        ts.isPropertyAccessExpression(node.expression) &&
        checker.getTypeAtLocation(node.expression.expression) === source.recorded('host');
      if (isHosts) show(into, node, node.arguments[0], node.arguments[1]);
    }
  });
  return needs;
}

/** True for the call in `await request(…);`. */
function dropsAnswer(call: ts.Node): boolean {
  return (
    ts.isCallExpression(call) &&
    lastName(call.expression) === 'request' &&
    ts.isAwaitExpression(call.parent) &&
    ts.isExpressionStatement(call.parent.parent)
  );
}
