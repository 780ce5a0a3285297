import { untrack } from 'svelte';
import { type Level, levelOf } from '../../../core/games/raiders/level';
import { type Compilation, compile } from '../../../core/games/raiders/nerp/compile';
import { lint } from '../../../core/games/raiders/nerp/lint/lint';
import { isBytecode } from '../../../core/games/raiders/nerp/names';
import { labelsOf, linesOf, stagesOf } from '../../../core/games/raiders/nerp/outline';
import { pointerUsesOf } from '../../../core/games/raiders/nerp/pointer-uses';
import { includesFrom, matchingSource, checkStale } from '../../../core/games/raiders/nerp/script-files';
import { SourceFile } from '../../../core/games/raiders/nerp/source-map';
import { sameItems } from '../../../core/lists';
import type { Problem } from '../../../core/problem';
import type { SourceFiles } from '../../state/source-files';
import { type FileSnapshot, recordFiles } from '../../../core/file-snapshot';

export interface Analysis {
  readonly text: string;
  readonly script: Compilation;
  readonly level: Level;
  /** The files that it includes. */
  readonly includes: FileSnapshot;
  readonly problems: readonly Problem[];
  /** For bytecode: the source beside it that it was built from. */
  readonly source?: string;
}

/** The analysis of the script in the editor, updated as the user types. */
export class ScriptModel {
  analysis = $state.raw<Analysis>();
  readonly lines = $derived(this.analysis ? linesOf(this.analysis.script) : []);
  readonly labels = $derived(this.analysis ? labelsOf(this.analysis.script) : []);
  readonly stages = $derived(this.analysis ? stagesOf(this.analysis.script) : []);
  readonly pointerUses = $derived(this.analysis ? pointerUsesOf(this.analysis.script) : []);
  /** The block pointers under the mouse, in the text or on the map. */
  hoveredPointers = $state.raw<readonly number[]>([]);
  #level: { of: SourceFiles; level: Level } | undefined;
  #latest = 0;
  #analysing: Promise<unknown> | undefined;

  constructor(
    readonly path: string,
    private readonly isEdited: (path: string) => boolean,
  ) {}

  hover(pointers: readonly number[]): void {
    if (
      !sameItems(
        pointers,
        untrack(() => this.hoveredPointers),
      )
    )
      this.hoveredPointers = pointers;
  }

  hoverLine(line: number | undefined): void {
    this.hover(
      this.pointerUses.flatMap((use) => (line !== undefined && use.line === line ? use.pointer : [])),
    );
  }

  analyse(text: string, source: SourceFiles, isPending: boolean): Promise<void> {
    const analysing = this.#analyse(text, source, isPending);
    this.#analysing = Promise.allSettled([analysing]);
    return analysing;
  }

  /** Resolves once the analysis is of all that has been typed. */
  async idle(): Promise<void> {
    for (let awaited; awaited !== this.#analysing;) await (awaited = this.#analysing);
  }

  /** A source with unapplied edits always differs from its bytecode, so that is not reported. */
  async #analyse(text: string, source: SourceFiles, isPending: boolean): Promise<void> {
    const { path } = this;
    const turn = ++this.#latest;
    const level =
      this.#level?.of === source
        ? this.#level.level
        : await source.run((files) => levelOf(files, path, this.isEdited));
    this.#level = { of: source, level };
    const analysis = await source.run((files): Analysis => {
      const { files: recorded, snapshot: includes } = recordFiles(files);
      const script = compile(new SourceFile(path, text), includesFrom(recorded));
      const compiled = { text, script, level, includes };
      if (script.errors.length > 0) return { ...compiled, problems: script.errors };
      const problems = [...lint(script, level).filter(({ file }) => file === path), ...level.problems];
      if (!isBytecode(path))
        return { ...compiled, problems: isPending ? problems : [...problems, ...checkStale(files, script)] };
      const withoutFixes = problems.map((problem) => ({ ...problem, fix: undefined }));
      return {
        ...compiled,
        problems: withoutFixes,
        source: matchingSource(files, path, script.program)?.name,
      };
    });
    if (turn === this.#latest) this.analysis = analysis;
  }
}
