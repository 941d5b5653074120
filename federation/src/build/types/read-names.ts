import ts from 'typescript';

export interface Names {
  read: Set<string>;
  written: Set<string>;
  called: Map<string, number>;
}

export function eachNode(files: Iterable<ts.SourceFile>, look: (node: ts.Node) => void): void {
  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
    look(node);
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(file);
}

export function lastName(node: ts.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  return ts.isIdentifier(node) || ts.isStringLiteralLike(node) ? node.text : undefined;
}

/** A class of a stylesheet, or the attributes of an HTML element. */
function isMarkup(node: ts.Node): boolean {
  if (ts.isJsxAttributes(node)) return /^[a-z][\w-]*$/.test(node.parent.tagName.getText());
  if (!ts.isPropertyAccessExpression(node) || !ts.isIdentifier(node.expression)) return false;
  const { text } = node.expression;
  return node
    .getSourceFile()
    .statements.filter(ts.isImportDeclaration)
    .some(
      (one) =>
        one.importClause?.name?.text === text && lastName(one.moduleSpecifier)?.endsWith('.css'),
    );
}

/**
 * The fields that the code reads and writes, and the functions that it calls, by name alone. Types
 * would lose track of a value at the first interface that describes a part of it.
 */
export function readNames(files: Iterable<ts.SourceFile>): Names {
  const names: Names = { read: new Set(), written: new Set(), called: new Map() };
  const add = (set: Set<string>, node: ts.Node | undefined): void => {
    const name = node && lastName(node);
    if (name) set.add(name);
  };
  eachNode(files, (node) => {
    if (isMarkup(node)) return;
    if (ts.isPropertyAccessExpression(node) || ts.isStringLiteralLike(node)) {
      add(names.read, node);
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      add(names.read, node.propertyName ?? node.name);
    } else if (ts.isObjectLiteralExpression(node) || ts.isJsxAttributes(node)) {
      for (const { name } of node.properties) add(names.written, name);
    } else if (ts.isBinaryExpression(node) && ts.isPropertyAccessExpression(node.left)) {
      const { kind } = node.operatorToken;
      const assigns = kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
      if (assigns) add(names.written, node.left);
    } else if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const name = lastName(node.expression) ?? '';
      names.called.set(name, Math.max(names.called.get(name) ?? 0, node.arguments?.length ?? 0));
    }
  });
  return names;
}
