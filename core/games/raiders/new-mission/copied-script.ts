// The script of a level that is being duplicated: its bytecode, its sources and its own headers.
import { extensionOf, nameOf, withExtension, withoutFolders } from '../../../paths';
import { note, type Problem } from '../../../problem';
import { scriptOf, sourcesOf } from '../checklist/goal';
import { editText } from '../config-edits';
import { isSameGamePath, type Mission } from '../mission/mission';
import { firstDifference, writeProgram } from '../nerp/bytecode';
import { compile } from '../nerp/compile';
import { isSource } from '../nerp/names';
import { includesFrom, sourceFile } from '../nerp/script-files';

/** Compiles a source, and notes the headers that would not be found from another folder: their paths, by name. */
function compileWithHeaders({ files, game }: Mission, path: string, bytes: Uint8Array) {
  const [find, headers] = [includesFrom(files), new Map<string, string>()];
  const script = compile(sourceFile(path, bytes), (name, from) => {
    const found = find(name, from);
    if (found && !isSameGamePath(game?.gamePathOf(found.name), `Levels/${name}`))
      headers.set(name, found.name);
    return found;
  });
  return { script, headers };
}

/** Apply compiles every new source, so one that gives another program than the original runs is left behind. */
export function copyScript(mission: Mission, bytecodeName: string) {
  const [files, notes] = [new Map<string, Uint8Array>(), [] as Problem[]];
  const [running, built] = [scriptOf(mission), mission.paths.get('NERPFile')];
  const bytecode =
    running && isSource(running.name) ? writeProgram(running.program) : built && mission.files.read(built);
  if (bytecode) files.set(bytecodeName, bytecode);
  for (const path of sourcesOf(mission)) {
    const bytes = mission.files.read(path) ?? new Uint8Array();
    const { script, headers } = compileWithHeaders(mission, path, bytes);
    const isBroken = script.errors.length > 0;
    if (isBroken || (running && firstDifference(script.program, running.program) !== undefined)) {
      const message = `${nameOf(path)} was not copied, since it ${isBroken ? 'does not compile' : 'is not the source of the script that the game runs'}.`;
      notes.push(
        note({
          code: 'source-not-copied',
          file: path,
          message,
          remedy: 'The copy runs the same script as the original.',
        }),
      );
      continue;
    }
    // Headers all go beside the script, wherever they were.
    const besideScript = (text: string): string =>
      text.replace(/(?<=#\s*include\s*["<])[^">\n]+/g, (name) =>
        headers.has(name) ? withoutFolders(name) : name,
      );
    for (const [name, header] of headers)
      files.set(withoutFolders(name), editText(mission.files.read(header) ?? new Uint8Array(), besideScript));
    files.set(withExtension(bytecodeName, extensionOf(path)), editText(bytes, besideScript));
    if (!files.has(bytecodeName)) files.set(bytecodeName, writeProgram(script.program));
  }
  return { files, notes };
}
