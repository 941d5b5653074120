import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import ts from 'typescript';
import type { Project } from '../project';

/** A module's source, as TypeScript sees it. */
export interface Source {
  dir: string;
  program: ts.Program;
  checker: ts.TypeChecker;
  /** The files that a browser loads first, by the name of the expose or entry. */
  entries: Map<string, ts.SourceFile>;
  /** One member of the domain's `Recorded`. */
  recorded(name: string): ts.Type;
}

const { resolve } = createRequire(import.meta.url);

export type SourceProject = Pick<Project, 'dir' | 'config'>;

/** The project's own settings where it has any, so that the build agrees with its editor. */
function readSettings(dir: string): ts.ParsedCommandLine {
  const own = path.join(dir, 'tsconfig.json');
  const json = { extends: existsSync(own) ? own : resolve('../compiler-options.json') };
  // Without null checks, a record could not tell an optional field from a required one.
  const options = { noEmit: true, allowJs: true, strictNullChecks: true };
  return ts.parseJsonConfigFileContent(
    { ...json, include: ['src'] },
    ts.sys,
    dir,
    options,
    path.join(dir, 'build.json'),
  );
}

export function openSource({ dir, config }: SourceProject, host?: ts.CompilerHost): Source {
  const { options, fileNames } = readSettings(dir);
  const find = (name: string, from = path.join(dir, 'module.config.ts')): string | undefined =>
    ts.resolveModuleName(name, from, options, host ?? ts.sys).resolvedModule?.resolvedFileName;
  // As for the bundler, a file may be named without its ending.
  const locate = (file: string): string => find(file) ?? path.resolve(dir, file);
  // It must be the copy of the domain that the source imports, and an installed kit has its own.
  const kit = config.kind === 'remote' ? find('@aerodeck/module-kit') : undefined;
  const recordedFile = find('@aerodeck/shared-domain/recorded', kit);
  if (!recordedFile) throw new Error('@aerodeck/module-kit is not installed. Run npm install.');
  const named = Object.entries(config.kind === 'host' ? config.entries : config.exposes);
  const program = ts.createProgram({
    rootNames: [
      ...named.map(([, file]) => locate(file)),
      ...(config.prerender ? [locate(config.prerender)] : []),
      ...fileNames.filter((file) => file.endsWith('.d.ts')),
      resolve('@aerodeck/shared-ui/css'),
      recordedFile,
    ],
    options,
    host,
  });
  const checker = program.getTypeChecker();
  const fileAt = (file: string): ts.SourceFile => {
    const found = program.getSourceFile(locate(file));
    if (!found) throw new Error(`module.config.ts names ${file}, which does not exist.`);
    return found;
  };
  const [declaration] = fileAt(recordedFile).statements.filter(ts.isInterfaceDeclaration);
  if (!declaration) throw new Error(`${recordedFile} declares nothing.`);
  const members = fieldTypes(checker, checker.getTypeAtLocation(declaration));
  return {
    dir,
    program,
    checker,
    entries: new Map(named.map(([name, file]) => [name, fileAt(file)])),
    recorded: (name) => members.get(name) ?? checker.getNeverType(),
  };
}

export function fieldTypes(checker: ts.TypeChecker, type: ts.Type): Map<string, ts.Type> {
  return new Map(type.getProperties().map((one) => [one.name, checker.getTypeOfSymbol(one)]));
}

/** Throws the type errors of the module's own files. */
export function checkTypes({ dir, program }: Source): void {
  const errors = program
    .getSourceFiles()
    .filter(({ fileName }) => /^(?!\.\.|node_modules)/.test(path.relative(dir, fileName)))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]);
  if (errors.length === 0) return;
  throw new Error(
    ts
      .formatDiagnostics(errors, {
        getCurrentDirectory: () => dir,
        getCanonicalFileName: (name) => name,
        getNewLine: () => '\n',
      })
      .trimEnd(),
  );
}

export function sourceError({ dir }: Source, node: ts.Node, message: string): Error {
  const file = node.getSourceFile();
  const { line, character } = file.getLineAndCharacterOfPosition(node.getStart());
  return new Error(
    `${path.relative(dir, file.fileName)}(${line + 1},${character + 1}): ${message}`,
  );
}
