// Carries out a patch's steps on a game, in memory.
import { readAll } from '../../../binary/byte-source';
import { assertSize } from '../../../binary/size-limit';
import type { Packed } from '../../../formats/mod-layout';
import { IDLE_COMMAND, type PatchedFile, type PatchResult, type PatchTarget } from '../../../formats/patch';
import { LIMITS } from '../../../limits';
import { getOrInsert } from '../../../lists';
import { foldCase, isInside } from '../../../paths';
import { note, type Problem, refuse, truncateProblems, uniqueProblems, warning } from '../../../problem';
import { isProgram } from '../../../programs';
import { formatSize } from '../../../units';
import { Budget } from './budget';
import { formatPath } from './config-text';
import { OpenConfig } from './open-config';
import type { ScriptLine } from './script';
import { type ConfigEdit, programWarning, type Step } from './steps';

/** The top block whose keys override those of `Lego*`. */
const OVERRIDES = 'LegoRR';

class Run {
  readonly notes: Problem[] = [];
  /** These are by case-folded path. An open config is in both. */
  readonly #files = new Map<string, PatchedFile>();
  readonly #configs = new Map<string, OpenConfig>();
  readonly #sources = new Map<Packed, Uint8Array>();
  readonly #budget = new Budget();
  #addedBytes = 0;

  constructor(private readonly target: PatchTarget) {}

  take(step: Step): void {
    const idle = this.#carryOut(step);
    const message = `This did nothing: ${idle ?? ''}.`;
    if (idle !== undefined) this.notes.push(note({ code: IDLE_COMMAND, ...step.at, message, remedy: '' }));
  }

  get files(): PatchedFile[] {
    return Array.from(this.#files, ([key, file]) => {
      const config = this.#configs.get(key);
      if (!config) return file;
      const after = config.after.toBytes();
      assertSize(file.path, after.length, LIMITS.textBytes);
      // A config that the script itself has added replaces the game's, whatever is done to it later.
      return { ...file, before: file.before === file.after ? config.before.toBytes() : file.before, after };
    });
  }

  /** Says why, if the step does nothing. */
  #carryOut(step: Step): string | undefined {
    const { at, file } = step;
    switch (step.kind) {
      case 'edit':
        return this.#edit(file, step.edit, at);
      case 'add':
        this.#add(file, step.source, at);
        return undefined;
      case 'remove':
        return this.#remove(file) ? undefined : `the game has no file ${file}`;
      case 'removeFolder':
        return this.#removeFolder(file, at) ? undefined : `the game has no files in ${file}`;
    }
  }

  /** A file that only an earlier mod has is found too, as it would be under Cafeteria. */
  #current(path: string): PatchedFile {
    return getOrInsert(this.#files, foldCase(path), () => {
      const bytes = this.target.read(path) ?? this.target.earlierVersions(path).at(0);
      return { path, before: bytes, after: bytes };
    });
  }

  #replace(file: PatchedFile): void {
    this.#files.set(foldCase(file.path), file);
    this.#configs.delete(foldCase(file.path));
  }

  #add(path: string, source: Packed, at: ScriptLine): void {
    this.#addedBytes += source.content.size;
    if (this.#addedBytes > LIMITS.modBytes) {
      const message = `By this line the script has added more than the limit of ${formatSize(LIMITS.modBytes)}.`;
      refuse({ code: 'bomb', ...at, message, remedy: 'Look for a loop that runs too often.' });
    }
    const after = getOrInsert(this.#sources, source, () => readAll(source.content));
    this.#replace({ path, before: this.target.read(path), after });
  }

  #remove(path: string): boolean {
    const file = this.#current(path);
    this.#replace({ ...file, after: undefined });
    return file.after !== undefined;
  }

  #removeFolder(folder: string, at: ScriptLine): boolean {
    const all = [...this.target.paths, ...Array.from(this.#files.values(), ({ path }) => path)];
    this.#budget.spend(all.length, at);
    const paths = all.filter((path) => isInside(foldCase(path), foldCase(folder)));
    this.notes.push(...paths.filter(isProgram).map((path) => programWarning(path, at)));
    return paths.filter((path) => !isProgram(path) && this.#remove(path)).length > 0;
  }

  #open(path: string, at: ScriptLine): OpenConfig {
    const { after: bytes } = this.#current(path);
    if (!bytes) {
      const remedy = 'Check that the patch is for this game, and that the mods it needs come before it.';
      refuse({ code: 'no-config', ...at, message: `The game has no ${path} for this line to edit.`, remedy });
    }
    assertSize(path, bytes.length, LIMITS.textBytes);
    this.#budget.spend(bytes.length, at);
    return new OpenConfig(path, bytes, this.target.earlierVersions(path));
  }

  #edit(path: string, edit: ConfigEdit, at: ScriptLine): string | undefined {
    const config = getOrInsert(this.#configs, foldCase(path), () => this.#open(path, at));
    const [top = '', ...keys] = edit.path;
    // A look-up goes through every copy of a repeated key, and a script can make any number of those.
    this.#budget.spend(
      edit.path.reduce((sum, _, end) => sum + config.after.find(edit.path.slice(0, end + 1)).length, 0),
      at,
    );
    const idle = config.apply(edit);
    const [override] = 'value' in edit && top.includes('*') ? config.after.find([OVERRIDES, ...keys]) : [];
    if (idle === undefined && override && 'value' in edit && override.value !== edit.value) {
      const message = `The game will not read this value, because ${formatPath([OVERRIDES, ...keys])} overrides it with ${override.value}.`;
      this.notes.push(warning({ code: 'overridden-key', ...at, message, remedy: 'Change that key too.' }));
    }
    return idle;
  }
}

export function runSteps(steps: readonly Step[], target: PatchTarget): PatchResult {
  const run = new Run(target);
  for (const step of steps) run.take(step);
  return { files: run.files, notes: truncateProblems(uniqueProblems(run.notes), LIMITS.patchNotes) };
}
