// Writes changes as a Cafeteria patch, and runs the patch to make sure that it gives them.
import { type ByteSource, fromBytes, readAll, sameBytes } from '../../../binary/byte-source';
import { beyondLatin1 } from '../../../binary/latin1';
import type { ModFile, Packed } from '../../../formats/mod-layout';
import type { PatchedFile, WrittenPatch } from '../../../formats/patch';
import { ancestorsOf, findByPath, findName, foldCase, relativeTo } from '../../../paths';
import { ignoreRefusal, note, type Problem, refuse, warning } from '../../../problem';
import { INFO, SCRIPT } from '../cafeteria';
import { CONFIG_NAME } from '../game';
import { encodePatchText, readEntries } from './config-text';
import { type Info, readInfo, writeInfo } from './info';
import { blockPath, type KeyCommand, keyCommands, readsAlike } from './key-commands';
import { writePiece } from './piece';
import { readPatch } from './read';
import { canBeArgument, formatCommand } from './script';

const NO_KEY_CHANGED = 'only comments, layout or an order that the game ignores have changed';

const withBackslashes = (path: string): string => path.replaceAll('/', '\\');

class PatchDraft {
  readonly #lines: string[] = [];
  readonly #files: Packed[] = [];
  /** The folder for what cannot be stored under its game path. No game path goes through it. */
  readonly #ownFolder: string;

  constructor(gameFiles: readonly ModFile[]) {
    const taken = new Set(gameFiles.map(({ path }) => foldCase(ancestorsOf(path)[0] ?? path)));
    let folder = 'Patch';
    while (taken.has(foldCase(folder))) folder += '_';
    this.#ownFolder = folder;
  }

  editConfig(path: string, commands: readonly KeyCommand[]): void {
    this.#lines.push(formatCommand('CFG:Open', path));
    for (const command of commands)
      this.#lines.push(formatCommand(command.name, ...this.#argumentsOf(command)));
    this.#lines.push(formatCommand('CFG:Save'));
  }

  changeFile({ path, content }: ModFile): void {
    if (!content) this.#lines.push(formatCommand('WAD:RemoveFile', withBackslashes(path)));
    else if (canBeArgument(path)) this.#addNamed(path, content);
    else this.#addUnnamed(path, content);
  }

  entries(info: Info): Packed[] {
    const script = encodePatchText(this.#lines.map((line) => `${line}\n`).join(''));
    return [
      { path: INFO, content: fromBytes(writeInfo(info)) },
      { path: SCRIPT, content: fromBytes(script) },
      ...this.#files,
    ];
  }

  #addNamed(path: string, content: ByteSource): void {
    const isReserved = findName([INFO, SCRIPT], path) !== undefined;
    const stored = this.#store(isReserved ? `${this.#ownFolder}/${path}` : path, content);
    this.#lines.push(formatCommand('WAD:AddFile', stored, withBackslashes(path)));
  }

  /** A name with a brace would be taken for a variable, so the script names only a folder above it. */
  #addUnnamed(path: string, content: ByteSource): void {
    const gameFolder = ancestorsOf(path).findLast(canBeArgument) ?? '';
    const folder = `${this.#ownFolder}/${this.#files.length + 1}`;
    this.#store(`${folder}/${relativeTo(gameFolder, path)}`, content);
    const folders = [folder, gameFolder].map((each) => `${withBackslashes(each)}\\`);
    this.#lines.push(formatCommand('WAD:AddFilesFromDirectory', ...folders));
  }

  #argumentsOf(command: KeyCommand): readonly string[] {
    if ('args' in command) return command.args;
    const name = `${this.#files.length + 1}-${command.block.at(-1)?.replace(/\W/g, '').slice(0, 40) ?? ''}.cfg`;
    return [
      blockPath(command.block),
      this.#store(`${this.#ownFolder}/${name}`, fromBytes(writePiece(command.entries))),
    ];
  }

  #store(path: string, content: ByteSource): string {
    this.#files.push({ path, content });
    return withBackslashes(path);
  }
}

/** What a patch makes of the originals, or undefined if it is refused. */
function tryOut(entries: readonly Packed[], info: Info, files: readonly ModFile[]) {
  const originals = new Map(files.map(({ path, before }) => [foldCase(path), before]));
  const read = (path: string) => {
    const source = originals.get(foldCase(path));
    return source && readAll(source);
  };
  const result = ignoreRefusal(() =>
    readPatch('', entries, info).run({ paths: [], read, earlierVersions: () => [] }),
  );
  return result && new Map<string, PatchedFile>(result.files.map((file) => [foldCase(file.path), file]));
}

/** Undefined unless the commands have been seen to give the changed config. */
function provenCommands(config: ModFile, info: Info): KeyCommand[] | undefined {
  const { path, before, content } = config;
  if (!before || !content) return undefined;
  const wanted = readEntries(path, readAll(content));
  const commands = keyCommands(readEntries(path, readAll(before)), wanted);
  if (!commands?.length) return commands;
  const draft = new PatchDraft([]);
  draft.editConfig(path, commands);
  const after = tryOut(draft.entries(info), info, [config])?.get(foldCase(path))?.after;
  return after && readsAlike([], readEntries(path, after), wanted) ? commands : undefined;
}

function configNotes(
  { path: file, before, content }: ModFile,
  commands: readonly KeyCommand[] | undefined,
): Problem[] {
  if (commands?.length === 0) {
    const message = `Left out: ${NO_KEY_CHANGED}.`;
    return [note({ code: 'left-out', file, message, remedy: 'A package keeps those.' })];
  }
  if (commands || !before || !content) return [];
  const message =
    "A patch's commands cannot make this change, as when a top block is new, so the patch carries the whole config.";
  const remedy =
    'Brickyard still merges it by key, but under Cafeteria it undoes the keys of earlier patches.';
  return [warning({ code: 'whole-config', file, message, remedy })];
}

function assertGives(
  name: string,
  entries: readonly Packed[],
  info: Info,
  all: readonly ModFile[],
  whole: readonly ModFile[],
): void {
  const results = tryOut(entries, info, all);
  const lost = whole.find(({ path, content }) => {
    const result = results?.get(foldCase(path));
    return !result || (content ? !result.after || !sameBytes(result.after, readAll(content)) : result.after);
  });
  if (!lost) return;
  const culprit =
    whole.find(({ path, content }) => beyondLatin1(path) ?? (!content && !canBeArgument(path))) ?? lost;
  const message = `A patch's script cannot name ${culprit.path}, so nothing was written.`;
  refuse({ code: 'bad-name', file: name, message, remedy: 'Give it a plainer name, or export a .zip.' });
}

export function writePatch(name: string, info: Info, changes: readonly ModFile[]): WrittenPatch {
  // A patch that could not be installed is not written.
  readInfo(name, writeInfo(info), info);
  const config = findByPath(changes, CONFIG_NAME);
  const commands = config && provenCommands(config, info);
  const whole = changes.filter((file) => file !== config || !commands);
  if (whole.length === 0 && commands?.length === 0) {
    const message = `In ${CONFIG_NAME}, ${NO_KEY_CHANGED}, so nothing was written.`;
    refuse({ code: 'empty-mod', file: name, message, remedy: 'Export it as a .zip, which keeps those.' });
  }
  const draft = new PatchDraft(changes);
  if (config && commands?.length) draft.editConfig(config.path, commands);
  for (const file of whole) draft.changeFile(file);
  const entries = draft.entries(info);
  assertGives(name, entries, info, changes, whole);
  return {
    entries,
    files: commands?.length === 0 ? whole : changes,
    notes: config ? configNotes(config, commands) : [],
  };
}
