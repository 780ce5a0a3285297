// The `nerp` commands that turn one form of a script into another.
import { fromBytes } from '../../../core/binary/byte-source';
import { RaidersGame } from '../../../core/games/raiders/game';
import { levelOf } from '../../../core/games/raiders/level';
import { readProgram, writeProgram } from '../../../core/games/raiders/nerp/bytecode';
import { compile as compileSource } from '../../../core/games/raiders/nerp/compile';
import { decompile as decompileProgram } from '../../../core/games/raiders/nerp/decompile';
import { lint } from '../../../core/games/raiders/nerp/lint/lint';
import { isBytecode, isSource } from '../../../core/games/raiders/nerp/names';
import {
  preprocess as preprocessSource,
  preprocessedText,
} from '../../../core/games/raiders/nerp/preprocess/preprocess';
import { includesFrom, sourceFile } from '../../../core/games/raiders/nerp/script-files';
import { LIMITS } from '../../../core/limits';
import { withExtension } from '../../../core/paths';
import { asWarning, type Problem, refuse, refuseAll, ignoreRefusal, warning } from '../../../core/problem';
import { decodeText, encodeText, withText } from '../../../core/text/text';
import { plural } from '../../../core/units';
import { readWhole } from '../../../core/whole-file';
import type { Report, Tools } from '../../cli/output';
import { DiskFiles } from '../../operations/disk-files';
import { locate } from '../../operations/locate';
import { writeOutput } from '../../vault/output-file';

export interface NerpOptions extends Tools {
  readonly output?: string;
  readonly include?: readonly string[];
}

export function openScript(address: string, { reader, include = [] }: NerpOptions) {
  const location = locate(reader, address);
  if (location.kind !== 'file')
    refuse({ code: 'not-a-file', file: address, message: 'This is a folder.', remedy: 'Name a file in it.' });
  const files = new DiskFiles(reader, address);
  const path = files.pathOf(address);
  const includeFolders = include.map((folder) => files.pathOf(folder));
  const bytes = readWhole(location.name, location.source, LIMITS.textBytes);
  const relabel = (problems: readonly Problem[]) =>
    files.withRelativePaths(problems, { path, name: location.name });
  return { files, path, bytes, includeFolders, relabel };
}

function refuseKind(file: string, what: string, command: string): never {
  const remedy = `Use "brickyard nerp ${command}".`;
  refuse({ code: 'wrong-kind', file, message: `This is ${what} already.`, remedy });
}

/** Commands write exactly where they are told to, so this only warns if a WAD overrides the output. */
function overrideWarning(files: DiskFiles, to: string): Problem[] {
  const path = files.pathOf(to);
  const overridingCopy = RaidersGame.around(files, path)?.overrideOf(path);
  if (overridingCopy === undefined || !isBytecode(to)) return [];
  const message = `The game will not read this: it takes the copy in ${/LegoRR\d\.wad/i.exec(overridingCopy)?.[0] ?? overridingCopy}.`;
  const remedy = 'Apply, in the app, writes it to a patch WAD that overrides that copy.';
  return [warning({ code: 'shadowed', file: to, message, remedy })];
}

function write(to: string, bytes: Uint8Array, size: string, warnings: Problem[], options: Tools): Report {
  const problems = [
    ...warnings,
    ...writeOutput(to, [fromBytes(bytes)], options),
    ...(ignoreRefusal(() => overrideWarning(new DiskFiles(options.reader, to), to)) ?? []),
  ];
  return { json: { output: to, size: bytes.length, problems }, text: `Wrote ${to} (${size}).`, problems };
}

export function compile(address: string, options: NerpOptions): Report {
  if (isBytecode(address)) refuseKind(address, 'bytecode', 'decompile');
  const { files, path, bytes, includeFolders, relabel } = openScript(address, options);
  const script = compileSource(sourceFile(path, bytes), includesFrom(files, includeFolders));
  refuseAll(relabel(script.errors));
  // The game's own compiler checks none of this, so none of it may stop ours.
  const advice = lint(script, levelOf(files, path)).filter(({ severity }) => severity !== 'note');
  const to = options.output ?? withExtension(address, 'npl');
  const size = plural(script.program.words.length, 'word');
  return write(to, writeProgram(script.program), size, relabel(advice.map(asWarning)), options);
}

export function preprocess(address: string, options: NerpOptions): Report {
  if (isBytecode(address)) refuseKind(address, 'bytecode', 'decompile');
  const { files, path, bytes, includeFolders, relabel } = openScript(address, options);
  const result = preprocessSource(sourceFile(path, bytes), includesFrom(files, includeFolders));
  refuseAll(relabel(result.problems));
  const text = preprocessedText(result);
  const to = options.output ?? withExtension(address, 'nrm');
  const size = plural(text.split('\n').length - 1, 'line');
  return write(to, encodeText(withText(decodeText(bytes), text)), size, relabel(result.warnings), options);
}

/** Prints unless `-o` is given, since the default name could overwrite the real source. */
export function decompile(address: string, options: NerpOptions): Report {
  if (isSource(address)) refuseKind(address, 'source', 'compile');
  const program = readProgram(openScript(address, options).bytes);
  const source = decompileProgram(program);
  if (options.output === undefined) return { json: { source }, text: source.replace(/\n$/, '') };
  const bytes = new TextEncoder().encode(source.replaceAll('\n', '\r\n'));
  return write(options.output, bytes, plural(program.words.length, 'word'), [], options);
}
