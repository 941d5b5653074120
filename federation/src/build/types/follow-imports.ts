import ts from 'typescript';
import { isOurs } from '../singletons';
import { fieldTypes, type Source } from './open-source';

/** The singletons' exports, each with its name in a record: `<name> from <package>`. */
export function sharedExports(source: Source): Map<ts.Symbol, string> {
  const packages = [...fieldTypes(source.checker, source.recorded('shared'))];
  return new Map(
    packages.flatMap(([from, type]) =>
      type
        .getProperties()
        .map((one) => [original(source, one), `${one.name} from ${from}`] as const),
    ),
  );
}

export function original({ checker }: Source, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/**
 * Our files whose code can run in this build, and the shared exports that they import. An index
 * leads only to what is imported from it, as it does in the bundle.
 */
export function followImports(
  source: Source,
  shared: ReadonlyMap<ts.Symbol, string>,
): { files: Set<ts.SourceFile>; imported: Set<ts.Symbol> } {
  const { checker } = source;
  const files = new Set<ts.SourceFile>();
  const imported = new Set<ts.Symbol>();
  const seen = new Set<ts.Symbol>();

  function useSymbol(alias: ts.Symbol | undefined): void {
    const symbol = alias && original(source, alias);
    if (!symbol?.valueDeclaration || seen.has(symbol)) return;
    seen.add(symbol);
    if (shared.has(symbol)) return void imported.add(symbol);
    const file = symbol.valueDeclaration.getSourceFile();
    if (!useFile(file) || symbol.valueDeclaration !== file) return;
    for (const one of checker.getExportsOfModule(symbol)) useSymbol(one);
  }

  function useFile(file: ts.SourceFile): boolean {
    if (file.isDeclarationFile || !isOurs(file.fileName)) return false;
    if (files.has(file)) return true;
    files.add(file);
    visit(file);
    return true;
  }

  function visit(node: ts.Node): void {
    if (ts.isImportDeclaration(node)) return useImport(node);
    if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      for (const target of node.arguments) useSymbol(checker.getSymbolAtLocation(target));
    }
    ts.forEachChild(node, visit);
  }

  function useImport({ importClause, moduleSpecifier }: ts.ImportDeclaration): void {
    if (importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword) return;
    const target = checker.getSymbolAtLocation(moduleSpecifier)?.valueDeclaration;
    if (target && ts.isSourceFile(target)) useFile(target);
    const { name, namedBindings: bindings } = importClause ?? {};
    const names =
      bindings && ts.isNamedImports(bindings)
        ? bindings.elements.filter((one) => !one.isTypeOnly).map((one) => one.name)
        : [bindings?.name];
    for (const one of [name, ...names]) if (one) useSymbol(checker.getSymbolAtLocation(one));
  }

  for (const file of source.entries.values()) {
    useFile(file);
    useSymbol(checker.getSymbolAtLocation(file));
  }
  return { files, imported };
}
