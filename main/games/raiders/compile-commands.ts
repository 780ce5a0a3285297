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
import { type Problem, refuse, refuseAll, ignoreRefusal, warning } from '../../../core/problem';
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

export interface Opened {
  readonly files: DiskFiles;
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly includeFolders: readonly string[];
  readonly shown: (problems: readonly Problem[]) => Problem[];
}

export function openScript(address: string, { reader, include = [] }: NerpOptions): Opened {
  const location = locate(reader, address);
  if (location.kind !== 'file')
    refuse({ code: 'not-a-file', file: address, message: 'This is a folder.', remedy: 'Name a file in it.' });
  const files = new DiskFiles(reader, address);
  const path = files.pathOf(address);
  const includeFolders = include.map((folder) => files.pathOf(folder));
  return {
    files,
    path,
    bytes: readWhole(location.name, location.source, LIMITS.textBytes),
    includeFolders,
    shown: (problems) => files.shown(problems, { path, name: location.name }),
  };
}

function refuseKind(file: string, what: string, command: string): never {
  refuse({
    code: 'wrong-kind',
    file,
    message: `This is ${what} already.`,
    remedy: `Use "brickyard nerp ${command}".`,
  });
}

/** A command writes where it is told, so it only says if the game will not look there. */
function hiddenNote(files: DiskFiles, to: string): Problem[] {
  const path = files.pathOf(to);
  const winner = RaidersGame.around(files, path)?.winnerOver(path);
  if (winner === undefined || !isBytecode(to)) return [];
  const message = `The game will not read this: it takes the copy in ${/LegoRR\d\.wad/i.exec(winner)?.[0] ?? winner}.`;
  return [
    warning({ code: 'shadowed', file: to, message, remedy: 'Apply in the app puts it in a WAD that wins.' }),
  ];
}

function written(
  to: string,
  bytes: Uint8Array,
  words: string,
  problems: readonly Problem[],
  options: Tools,
): Report {
  const all = [
    ...problems,
    ...writeOutput(to, [fromBytes(bytes)], options),
    ...(ignoreRefusal(() => hiddenNote(new DiskFiles(options.reader, to), to)) ?? []),
  ];
  return {
    json: { output: to, size: bytes.length, problems: all },
    text: `Wrote ${to} (${words}).`,
    problems: all,
  };
}

export function compile(address: string, options: NerpOptions): Report {
  if (isBytecode(address)) refuseKind(address, 'bytecode', 'decompile');
  const { files, path, bytes, includeFolders, shown } = openScript(address, options);
  const script = compileSource(sourceFile(path, bytes), includesFrom(files, includeFolders));
  refuseAll(shown(script.errors));
  // The game's own compiler checks none of this, so none of it may stop ours.
  const advice = lint(script, levelOf(files, path))
    .filter(({ severity }) => severity !== 'note')
    .map((problem) =>
      problem.severity === 'error' ? { ...problem, severity: 'warning' as const } : problem,
    );
  const to = options.output ?? withExtension(address, 'npl');
  return written(
    to,
    writeProgram(script.program),
    plural(script.program.words.length, 'word'),
    shown(advice),
    options,
  );
}

export function preprocess(address: string, options: NerpOptions): Report {
  if (isBytecode(address)) refuseKind(address, 'bytecode', 'decompile');
  const { files, path, bytes, includeFolders, shown } = openScript(address, options);
  const result = preprocessSource(sourceFile(path, bytes), includesFrom(files, includeFolders));
  refuseAll(shown(result.problems));
  const text = preprocessedText(result);
  const to = options.output ?? withExtension(address, 'nrm');
  return written(
    to,
    encodeText(withText(decodeText(bytes), text)),
    plural(text.split('\n').length - 1, 'line'),
    shown(result.warnings),
    options,
  );
}

/** Without `-o` it prints, since the name beside it may be that of the real source. */
export function decompile(address: string, options: NerpOptions): Report {
  if (isSource(address)) refuseKind(address, 'source', 'compile');
  const program = readProgram(openScript(address, options).bytes);
  const source = decompileProgram(program);
  if (options.output === undefined) return { json: { source }, text: source.replace(/\n$/, '') };
  const bytes = new TextEncoder().encode(source.replaceAll('\n', '\r\n'));
  return written(options.output, bytes, plural(program.words.length, 'word'), [], options);
}
