// Turns a script's commands into steps: their arguments are checked, and their files are found in the patch.
import { isSafePath } from '../../../archive/safe-names';
import type { Packed } from '../../../formats/mod-layout';
import { LIMITS } from '../../../limits';
import { getOrInsert } from '../../../lists';
import { ancestorsOf, foldCase, joinPath } from '../../../paths';
import { note, type Problem, refuse, warning } from '../../../problem';
import { isProgram } from '../../../programs';
import { booleanOf } from '../config';
import type { Entry } from '../config-edits';
import { tokenError } from '../config-language/values';
import { Budget } from './budget';
import { readPiece } from './piece';
import { type Command, refuseLine, type ScriptLine } from './script';

type Path = readonly string[];

export type ConfigEdit =
  | { readonly kind: 'set' | 'add'; readonly path: Path; readonly value: string }
  | { readonly kind: 'remove'; readonly path: Path }
  | { readonly kind: 'clear'; readonly path: Path; readonly withBlocks: boolean }
  | { readonly kind: 'insert'; readonly path: Path; readonly entries: readonly Entry[] };

/** `file` is the path that the game asks for. */
export type Step = { readonly at: ScriptLine; readonly file: string } & (
  | { readonly kind: 'edit'; readonly edit: ConfigEdit }
  | { readonly kind: 'add'; readonly source: Packed }
  | { readonly kind: 'remove' | 'removeFolder' }
);

export const programWarning = (path: string, at: ScriptLine): Problem =>
  warning({
    code: 'program',
    ...at,
    message: `Left out ${path}: a mod may not add, change or delete a program.`,
    remedy: 'If you trust it, copy it yourself.',
  });

function filePath(typed: string, at: ScriptLine): string {
  const parts = typed.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
  const path = parts.join('/');
  const isSafe = isSafePath(path) && !/^[\\/]{2}/.test(typed);
  if (isSafe && parts.length <= LIMITS.depth && path.length <= LIMITS.pathBytes) return path;
  const message = `The name "${typed.slice(0, 200)}" leads out of its folder, or cannot be a file's.`;
  refuse({
    code: 'unsafe-name',
    ...at,
    message,
    remedy: 'No legitimate patch does this. Do not install it.',
  });
}

/** A folder that is added to, or from, may be the top. */
const folderPath = (typed: string, at: ScriptLine): string =>
  /^\.?[\\/]?$/.test(typed) ? '' : filePath(typed, at);

/** Keys may hold a `/`, as `//` does in the game's own config, so it separates them only in a path with no `\`. */
function keyPath(typed: string, at: ScriptLine): Path {
  const path = typed.split(typed.includes('\\') ? '\\' : '/').filter((key) => key !== '');
  if (path.length > 0 && path.length < LIMITS.depth) return path;
  refuseLine(
    at,
    `"${typed.slice(0, 200)}" is not a path in a config.`,
    'Start at the top block, as in Lego*\\Main\\.',
  );
}

function token(text: string, role: 'key' | 'value', at: ScriptLine): string {
  const why = tokenError(text);
  if (why === undefined) return text;
  refuseLine(
    at,
    `"${text.slice(0, 200)}" cannot be a ${role}. ${why}`,
    `Write the ${role} as one word without that.`,
  );
}

export class StepList {
  readonly steps: Step[] = [];
  readonly notes: Problem[] = [];
  /** The files of the patch that the steps need. */
  readonly used = new Set<Packed>();
  readonly #files: ReadonlyMap<string, Packed>;
  readonly #folders = new Map<string, Packed[]>();
  readonly #pieces = new Map<Packed, Entry[]>();
  readonly #budget = new Budget();
  /** The case-folded paths that have been removed so far, and the folders that those were in. */
  readonly #removed = { paths: new Set<string>(), folders: new Set<string>() };
  #openConfig: string | undefined;

  /** `name` is the patch's, for messages. */
  constructor(
    private readonly name: string,
    files: readonly Packed[],
    commands: readonly Command[],
  ) {
    this.#files = new Map(files.map((file) => [foldCase(file.path), file]));
    for (const file of files)
      for (const folder of ['', ...ancestorsOf(file.path)])
        getOrInsert(this.#folders, foldCase(folder), () => []).push(file);
    for (const command of commands) this.#take(command);
  }

  /** `CFG:Save` has nothing to do, since a config is saved even if the script leaves it open. */
  #take(command: Command): void {
    const { at, name, args } = command;
    const [first = '', second = ''] = args;
    const edit = this.#editOf(command);
    if (edit) this.#edit(at, edit);
    else if (name === 'CFG:Open') this.#openConfig = filePath(first, at);
    else if (name === 'WAD:AddFile') this.#addFile(filePath(first, at), filePath(second, at), at);
    else if (name === 'WAD:AddFilesFromDirectory')
      this.#addFolder(folderPath(first, at), folderPath(second, at), at);
    else if (name === 'WAD:RemoveFile') this.#remove('remove', filePath(first, at), at);
    else if (name === 'WAD:RemoveDirectory') this.#remove('removeFolder', filePath(first, at), at);
  }

  #editOf({ at, name, args: [first = '', second = '', third = ''] }: Command): ConfigEdit | undefined {
    switch (name) {
      case 'CFG:SetProperty':
        return { kind: 'set', path: keyPath(first, at), value: this.#value(second, at) };
      case 'CFG:AddProperty':
        return {
          kind: 'add',
          path: [...keyPath(first, at), token(second, 'key', at)],
          value: this.#value(third, at),
        };
      case 'CFG:RemoveProperty':
        return { kind: 'remove', path: keyPath(first, at) };
      case 'CFG:ClearBlock': {
        const remedy = 'TRUE removes the inner blocks too, and FALSE keeps them.';
        const withBlocks =
          booleanOf(second) ?? refuseLine(at, `${second} is neither TRUE nor FALSE.`, remedy);
        return { kind: 'clear', path: keyPath(first, at), withBlocks };
      }
      case 'CFG:InsertCFG':
        return { kind: 'insert', path: keyPath(first, at), entries: this.#piece(second, at) };
      default:
        return undefined;
    }
  }

  #push(step: Step): void {
    this.#budget.spend(step.file.length, step.at);
    if (step.kind !== 'removeFolder' && isProgram(step.file))
      this.notes.push(programWarning(step.file, step.at));
    else this.steps.push(step);
  }

  #edit(at: ScriptLine, edit: ConfigEdit): void {
    const file =
      this.#openConfig ?? refuseLine(at, 'No config is open.', 'Put CFG:Open Lego.cfg before this line.');
    this.#push({ at, kind: 'edit', file, edit });
  }

  #value(typed: string, at: ScriptLine): string {
    const value = token(typed.replaceAll(' ', '_'), 'value', at);
    const message = `A value is one word, so it is written as ${value}.`;
    if (value !== typed)
      this.notes.push(
        note({ code: 'space-in-value', ...at, message, remedy: 'The game shows _ as a space.' }),
      );
    return value;
  }

  #piece(typed: string, at: ScriptLine): Entry[] {
    const source = this.#files.get(foldCase(filePath(typed, at)));
    if (!source) this.#refuseIncomplete(`The patch has no file ${typed} to insert.`, at);
    this.#budget.spend(source.content.size, at);
    this.used.add(source);
    return getOrInsert(this.#pieces, source, () =>
      readPiece(joinPath(this.name, source.path), source.content),
    );
  }

  #add(source: Packed, file: string, at: ScriptLine): void {
    this.used.add(source);
    this.#push({ at, kind: 'add', file, source });
  }

  #addFile(from: string, to: string, at: ScriptLine): void {
    const source = this.#files.get(foldCase(from));
    if (source) this.#add(source, to, at);
    else this.#missing(`file ${from}`, to, at);
  }

  #addFolder(from: string, to: string, at: ScriptLine): void {
    const sources = this.#folders.get(foldCase(from)) ?? [];
    if (sources.length === 0) this.#missing(`files in ${from || 'its top folder'}`, to, at);
    const depth = from === '' ? 0 : from.split('/').length;
    for (const source of sources)
      this.#add(source, joinPath(to, source.path.split('/').slice(depth).join('/')), at);
  }

  #remove(kind: 'remove' | 'removeFolder', file: string, at: ScriptLine): void {
    this.#removed.paths.add(foldCase(file));
    for (const folder of ancestorsOf(file)) this.#removed.folders.add(foldCase(folder));
    this.#push({ at, kind, file });
  }

  /** The game keeps its own file, unless the script has removed that to make room. */
  #missing(what: string, to: string, at: ScriptLine): void {
    const { paths, folders } = this.#removed;
    const key = foldCase(to);
    if (folders.has(key) || [key, ...ancestorsOf(key)].some((path) => paths.has(path)))
      this.#refuseIncomplete(`The patch has no ${what}, to replace what an earlier line removes.`, at);
    const message = `The patch has no ${what}, so this line adds nothing.`;
    const remedy = 'It may be incomplete: get it again.';
    this.notes.push(warning({ code: 'missing-file', ...at, message, remedy }));
  }

  #refuseIncomplete(message: string, at: ScriptLine): never {
    refuse({ code: 'incomplete-package', ...at, message, remedy: 'Get the patch again, or ask its author.' });
  }
}
