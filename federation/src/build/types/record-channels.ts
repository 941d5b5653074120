import type ts from 'typescript';
import { channels, type Shape, type TypeRecord } from '../../format/shape';
import { has, pickKeys } from '../../types/shapes';
import type { ModuleConfig } from '../config';
import { fieldTypes, sourceError, type Source } from './open-source';
import type { Names } from './read-names';
import type { SourceNeeds } from './read-needs';
import type { ShapeWriter } from './write-shape';

export interface Recording {
  source: Source;
  config: ModuleConfig;
  shared: ReadonlyMap<ts.Symbol, string>;
  needs: SourceNeeds;
  names: Names;
  writer: ShapeWriter;
}

const only = (shape: Shape, names: ReadonlySet<string>): Shape =>
  has(shape, 'fields') ? { fields: pickKeys(shape.fields, (name) => names.has(name)) } : shape;

/** What a build gives to other builds and takes from them: props, and the state of stores. */
export function recordChannels(recording: Recording): Pick<TypeRecord, 'gives' | 'takes'> {
  const { source, config, shared, needs, names, writer } = recording;
  const { checker } = source;
  const declared = (name: string): Map<string, ts.Type> =>
    fieldTypes(checker, source.recorded(name));
  const gives: TypeRecord['gives'] = {};
  const takes: TypeRecord['takes'] = {};

  /** The first parameter of an expose's default export, which must accept what is declared. */
  function parameterOf(expose: string, given: ts.Type | undefined): Shape {
    const file = source.entries.get(expose);
    const module = file && checker.getSymbolAtLocation(file);
    const main = module && checker.tryGetMemberInModuleExports('default', module);
    const type = main && checker.getTypeOfSymbol(main);
    const [signature] = type ? [...type.getCallSignatures(), ...type.getConstructSignatures()] : [];
    const [parameter] = signature?.parameters ?? [];
    if (!file || !parameter) return { fields: {} };
    const taken = checker.getTypeOfSymbol(parameter);
    if (given && !checker.isTypeAssignableTo(given, taken)) {
      const [wanted, got] = [taken, given].map((one) => checker.typeToString(one));
      const message = `The default export takes ${wanted}, but ${expose} is given ${got}.`;
      throw sourceError(source, main?.valueDeclaration ?? file, message);
    }
    return writer.write(checker.getNonNullableType(taken));
  }

  for (const [slot, type] of declared('slots')) {
    const passed = needs.slots.get(slot);
    if (passed) gives[channels.slot + slot] = only(writer.write(type), passed);
    if (config.kind === 'host' || !source.entries.has(slot)) continue;
    parameterOf(slot, type);
    takes[channels.slot + slot] = writer.write(type);
  }
  const points = declared('points');
  for (const [point, type] of points) {
    if (needs.points.has(point)) gives[channels.point + point] = writer.write(type);
  }
  for (const { point, expose } of (config.kind === 'remote' && config.adds?.extensions) || []) {
    takes[channels.point + point] = parameterOf(expose, points.get(point));
  }
  for (const [expose, type] of declared('calls')) {
    if (config.kind === 'host') gives[channels.call + expose] = writer.write(type);
    else if (source.entries.has(expose)) takes[channels.call + expose] = parameterOf(expose, type);
  }

  for (const store of shared.keys()) {
    const getState = checker.getTypeOfSymbol(store).getProperty('getState');
    const state =
      getState && checker.getTypeOfSymbol(getState).getCallSignatures()[0]?.getReturnType();
    if (!state || !writer.reached.has(state)) continue;
    const channel = channels.store + store.name;
    // The shell's own state is among its exports, which every remote is compared with already.
    if (config.kind === 'remote' && needs.written.has(store)) gives[channel] = writer.write(state);
    else takes[channel] = only(writer.write(state), names.read);
  }
  return { gives, takes };
}
