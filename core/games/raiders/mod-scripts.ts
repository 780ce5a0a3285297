// The game runs only bytecode, so a mod's scripts need theirs.
import type { Files } from '../../files';
import type { ModFile } from '../../formats/mod-layout';
import { foldCase } from '../../paths';
import { type Problem, warning } from '../../problem';
import { writeProgram } from './nerp/bytecode';
import { bytecodeKey, isBytecode, isSource } from './nerp/names';
import { loadScript } from './nerp/script-files';

/** Recompiles merged sources. Returns new bytes for the matching `.npl` files in `among`. */
export function recompile(
  merged: readonly string[],
  among: readonly string[],
  files: Files,
  gamePathOf: (path: string) => string,
): Map<string, Uint8Array> {
  const keyOf = (path: string): string => bytecodeKey(gamePathOf(path));
  const targets = new Map(among.filter(isBytecode).map((path) => [keyOf(path), path]));
  const outputs = new Map<string, Uint8Array>();
  for (const path of merged.filter(isSource)) {
    const [target, source] = [targets.get(keyOf(path)), files.read(path)];
    if (target === undefined || !source) continue;
    const { errors, program } = loadScript(files, path, source);
    if (errors.length === 0) outputs.set(target, writeProgram(program));
  }
  return outputs;
}

export function uncompiledScripts(files: readonly ModFile[]): Problem[] {
  const paths = new Set(files.map(({ path }) => foldCase(path)));
  const message = 'The mod has no bytecode for this script, and the game runs only bytecode.';
  const remedy = 'Compile it with "brickyard nerp compile", and make the mod again.';
  return files
    .filter(({ path, content }) => content && isSource(path) && !paths.has(bytecodeKey(path)))
    .map(({ path }) => warning({ code: 'uncompiled', file: path, message, remedy }));
}
