// The syntax of `script.txt`. See docs/formats/rock-raiders-patches.md.
import { nearest } from '../../../closest-name';
import { LIMITS } from '../../../limits';
import { findName } from '../../../paths';
import { type Problem, refuse, refuseAll, truncateProblems, valueOrProblems } from '../../../problem';
import { plural } from '../../../units';

/** Each command, with its arguments. */
const COMMANDS = {
  'CFG:Open': ['file'],
  'CFG:Save': [],
  'CFG:SetProperty': ['path', 'value'],
  'CFG:AddProperty': ['block', 'key', 'value'],
  'CFG:RemoveProperty': ['path'],
  'CFG:ClearBlock': ['block', 'TRUE or FALSE'],
  'CFG:InsertCFG': ['block', 'file in the patch'],
  'WAD:AddFile': ['file in the patch', 'game path'],
  'WAD:AddFilesFromDirectory': ['folder in the patch', 'game folder'],
  'WAD:RemoveFile': ['game path'],
  'WAD:RemoveDirectory': ['game folder'],
  VAR: ['name', 'value'],
  'VAR:Increment': ['name'],
  'VAR:Decrement': ['name'],
  CMP: ['name', 'operator', 'value', 'label'],
} as const;

export type CommandName = keyof typeof COMMANDS;

const NAMES = Object.keys(COMMANDS) as CommandName[];

/** Cafeteria has these too, but what they take is not known. */
const UNDOCUMENTED =
  `WAD:RenameFile WAD:InsertReplaceFile WAD:ReplaceFileData WAD:CopyDirectory WAD:MoveDirectory
  VAR:FromCFG VAR:Clamp CFG:RenameProperty CFG:AddBlock CFG:RenameBlock LABEL`.split(/\s+/);

export interface ScriptLine {
  readonly file: string;
  readonly line: number;
}

export interface Command {
  readonly at: ScriptLine;
  readonly name: CommandName;
  readonly args: readonly string[];
}

export interface Script {
  readonly commands: readonly Command[];
  /** The index of the command after each label, which is in lower case. */
  readonly labels: ReadonlyMap<string, number>;
}

export function refuseLine(at: ScriptLine, message: string, remedy: string): never {
  refuse({ code: 'bad-patch-line', ...at, message, remedy });
}

/** A comment, a quoted argument, or a word. A backslash escapes nothing, since folders end in one. */
const WORD = /;.*|"[^"]*"(?![^ \t;])|[^ \t]+/gs;

function wordsOf(text: string, at: ScriptLine): string[] {
  const words = (text.match(WORD) ?? []).filter((word) => !word.startsWith(';'));
  return words.map((word) => {
    if (!word.startsWith('"')) return word;
    if (!/^"[^"]*"$/.test(word))
      refuseLine(
        at,
        'A quoted argument does not end with a quote.',
        'Put one " before it, and one after it.',
      );
    return word.slice(1, -1);
  });
}

function refuseUnknown(typed: string, at: ScriptLine): never {
  const [undocumented, meant] = [findName(UNDOCUMENTED, typed), nearest(typed, NAMES)];
  const message = undocumented
    ? `Brickyard cannot run ${undocumented}, because it is not known what Cafeteria does with its arguments.`
    : `There is no command ${typed.slice(0, 80)}.`;
  const remedy = undocumented
    ? 'Install the patch with the Cafeteria loader, or ask its author for one without that command.'
    : meant === undefined
      ? 'If the line is a comment, start it with //.'
      : `Did you mean ${meant}?`;
  refuse({ code: 'unknown-command', ...at, message, remedy });
}

function commandOf([typed = '', ...args]: readonly string[], at: ScriptLine): Command {
  const name = NAMES.find((each) => each.toLowerCase() === typed.toLowerCase()) ?? refuseUnknown(typed, at);
  const wanted = COMMANDS[name];
  if (args.length === wanted.length) return { at, name, args };
  const usage = [name, ...wanted.map((each) => `<${each}>`)].join(' ');
  const hint =
    args.length > wanted.length ? ' Quote an argument that has spaces, and start a comment with ;.' : '';
  const message = `${name} takes ${plural(wanted.length, 'argument')}, and this line has ${args.length}.`;
  refuseLine(at, message, `Write it as ${usage}.${hint}`);
}

/** Refuses with every bad line, whether or not the script would get there. */
export function parseScript(file: string, text: string): Script {
  const commands: Command[] = [];
  const labels = new Map<string, number>();

  function addLine(content: string, at: ScriptLine): void {
    const words = content.startsWith('//') ? [] : wordsOf(content, at);
    const [first] = words;
    if (first === undefined) return;
    if (!first.startsWith('@@')) return void commands.push(commandOf(words, at));
    const label = first.slice('@@'.length).toLowerCase();
    if (label === '' || words.length > 1) refuseLine(at, 'A label is one word.', 'Write it as @@Name.');
    if (labels.has(label)) refuseLine(at, `The label ${first} is there twice.`, 'Rename one of them.');
    labels.set(label, commands.length);
  }

  const problems: Problem[] = [];
  for (const [index, content] of text.split('\n').entries()) {
    if (problems.length >= LIMITS.damageRead) break;
    problems.push(...valueOrProblems(() => addLine(content.trimStart(), { file, line: index + 1 })).problems);
  }
  refuseAll(truncateProblems(problems));
  return { commands, labels };
}

/** One line of a script. */
export const formatCommand = (name: CommandName, ...args: readonly string[]): string =>
  [name, ...args.map((arg) => (/^;|[ \t]/.test(arg) ? `"${arg}"` : arg))].join(' ');

/** Whether a text reads back as itself when it is an argument. There is no way to escape a quote or a brace. */
export const canBeArgument = (text: string): boolean => !/["{}]/.test(text);
