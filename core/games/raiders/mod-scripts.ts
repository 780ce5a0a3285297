// The game runs only bytecode, so a mod's scripts need theirs.
import type { Files } from '../../files';
import type { ModFile } from '../../formats/mod-layout';
import { foldCase, withExtension } from '../../paths';
import { type Problem, warning } from '../../problem';
import { writeProgram } from './nerp/bytecode';
import { isBytecode, isSource } from './nerp/names';
import { loadScript } from './nerp/script-files';

/** Bytecode follows a source that has been merged. Gives the new bytes for those of `among` that it is for. */
export function recompile(
  merged: readonly string[],
  among: readonly string[],
  files: Files,
  gamePathOf: (path: string) => string,
): Map<string, Uint8Array> {
  const keyOf = (path: string): string => foldCase(withExtension(gamePathOf(path), 'npl'));
  const targets = new Map(among.filter(isBytecode).map((path) => [keyOf(path), path]));
  const outputs = new Map<string, Uint8Array>();
  for (const path of merged.filter(isSource)) {
    const [target, source] = [targets.get(keyOf(path)), files.read(path)];
    const script = target !== undefined && source ? loadScript(files, path, source) : undefined;
    if (target !== undefined && script?.errors.length === 0)
      outputs.set(target, writeProgram(script.program));
  }
  return outputs;
}

export function uncompiledScripts(files: readonly ModFile[]): Problem[] {
  const paths = new Set(files.map(({ path }) => foldCase(path)));
  return files
    .filter(
      ({ path, content }) => content && isSource(path) && !paths.has(foldCase(withExtension(path, 'npl'))),
    )
    .map(({ path }) =>
      warning({
        code: 'uncompiled',
        file: path,
        message: 'The mod has no bytecode for this script, and the game runs only that.',
        remedy: 'Compile it with "brickyard nerp compile", and make the mod again.',
      }),
    );
}
