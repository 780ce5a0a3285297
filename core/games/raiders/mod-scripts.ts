// The game runs only bytecode, so a mod's scripts need theirs.
import type { Files } from '../../files';
import type { ModFile } from '../../formats/mod-layout';
import { foldCase, withExtension } from '../../paths';
import { ignoreRefusal, type Problem, warning } from '../../problem';
import { RaidersGame } from './game';
import { isHeader } from './generated-files';
import { firstDifference, type Program, writeProgram } from './nerp/bytecode';
import { bytecodeKey, isBytecode, isSource, SOURCE_EXTENSIONS } from './nerp/names';
import { loadScript } from './nerp/script-files';

function programAt(files: Files, path: string): Program | undefined {
  const script = ignoreRefusal(() => {
    const bytes = files.read(path);
    return bytes && loadScript(files, path, bytes);
  });
  return script?.errors.length === 0 ? script.program : undefined;
}

const isSameProgram = (a: Program | undefined, b: Program | undefined): boolean =>
  a !== undefined && b !== undefined && firstDifference(a, b) === undefined;

/**
 * One mod may change a header, and another a script that includes it. Compiling again loses nothing only if every
 * version of the bytecode is what its own side's source compiles to.
 */
function rebuiltProgram(files: Files, target: string, gamePath: string, sides: readonly Files[]) {
  if (sides.length === 0) return undefined;
  const game = new RaidersGame(files, '');
  const source = SOURCE_EXTENSIONS.flatMap(
    (extension) => game.copyToEdit(withExtension(gamePath, extension)) ?? [],
  ).find((path) => sides.every((side) => isSameProgram(programAt(side, path), programAt(side, target))));
  const program = source === undefined ? undefined : programAt(files, source);
  return sides.length === 1 && isSameProgram(program, programAt(files, target)) ? undefined : program;
}

/** Recompiles merged sources, and those whose headers have changed. Returns new bytes for `.npl` files in `among`. */
export function recompile(
  merged: readonly string[],
  among: readonly string[],
  files: Files,
  gamePathOf: (path: string) => string,
  sidesOf: (path: string) => readonly Files[] = () => [],
): Map<string, Uint8Array> {
  const keyOf = (path: string): string => bytecodeKey(gamePathOf(path));
  const mergedSources = Map.groupBy(merged.filter(isSource), keyOf);
  const outputs = new Map<string, Uint8Array>();
  for (const target of among.filter((path) => isBytecode(path) && files.read(path))) {
    const program =
      mergedSources
        .get(keyOf(target))
        ?.flatMap((source) => programAt(files, source) ?? [])
        .at(-1) ?? rebuiltProgram(files, target, gamePathOf(target), sidesOf(target));
    if (program) outputs.set(target, writeProgram(program));
  }
  return outputs;
}

function uncompiledHeaders(files: readonly ModFile[]): Problem[] {
  if (files.some(({ path }) => isBytecode(path) || isSource(path))) return [];
  const message = 'The mod has no bytecode that was built with this header, and the game runs only bytecode.';
  const remedy = 'Make the mod in a game that has the scripts which include it.';
  return files
    .filter(({ path, content }) => content && isHeader(path))
    .map(({ path }) => warning({ code: 'uncompiled', file: path, message, remedy }));
}

export function uncompiledScripts(files: readonly ModFile[]): Problem[] {
  const paths = new Set(files.map(({ path }) => foldCase(path)));
  const message = 'The mod has no bytecode for this script, and the game runs only bytecode.';
  const remedy = 'Compile it with "brickyard nerp compile", and make the mod again.';
  return files
    .filter(({ path, content }) => content && isSource(path) && !paths.has(bytecodeKey(path)))
    .map(({ path }) => warning({ code: 'uncompiled', file: path, message, remedy }))
    .concat(uncompiledHeaders(files));
}
