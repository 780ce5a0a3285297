// A map that edits a group of files. Their tabs share it, so switching between them keeps the view.
import type { FilesEdit } from '../../core/formats/loader';
import type { Vector } from '../../core/geometry/vector';
import type { Note } from '../../core/history/notes';
import type { Json } from '../../core/json-merge';
import type { Place, Problem } from '../../core/problem';
import type { LiveModel } from '../editors/live-model.svelte';
import type { StoredMemo } from '../editors/memo.svelte';
import type { App } from '../state/app.svelte';
import type { Workspace } from '../state/workspace.svelte';
import { type Layout, Scene } from './scene.svelte';

/** A problem that a map's checks have found. A game adds what it needs to show and fix it. */
export interface SceneProblem {
  readonly problem: Problem;
}

/** The editor's settings, which are stored in the project. */
export type SceneOptions = Record<string, Json> & {
  /** The layers that are turned off. */
  hidden: string[];
  /** Only a map that has a 3D view too has this. */
  views?: Layout;
};

export abstract class EditedScene<
  Value = unknown,
  Issue extends SceneProblem = SceneProblem,
  Options extends SceneOptions = SceneOptions,
> extends Scene {
  abstract readonly model: LiveModel<Value, Issue>;
  options: Options;
  /** They store the options. There is one for each editor that shows the map. */
  memos: readonly Pick<StoredMemo<Options>, 'step'>[] = [];
  readonly hidden = $derived.by(() => new Set(this.options.hidden));

  /** The options are stored in the memo of `folder`. */
  constructor(
    app: App,
    readonly workspace: Workspace,
    readonly folder: string,
    readonly optionsSchema: { parse(stored: unknown): Options },
  ) {
    super(app);
    this.options = $state(optionsSchema.parse({}));
  }

  /** The model's value. Components that use it are shown only after it has loaded. */
  protected get loaded(): Value {
    if (this.model.value) return this.model.value;
    throw new Error('The map has not loaded yet.');
  }

  /** The problems that the map lists and marks. */
  get issues(): readonly Issue[] {
    return this.model.issues;
  }

  override get layout(): Layout {
    return this.options.views ?? '2d';
  }

  override setLayout(layout: Layout): void {
    this.options.views = layout;
  }

  /** Describes a point of the map for the status bar. */
  abstract describe(place: Vector): string;
  /** Returns where a problem is on the map. */
  abstract markerPositionsOf(issue: Issue): readonly Vector[];
  /** Selects the subject of a problem, and moves the camera to it. */
  abstract showProblem(issue: Issue): void;
  abstract fix(issue: Issue): unknown;
  /** Whether the map's live checks supersede this problem from the last full check. */
  abstract supersedes(problem: Problem): boolean;
  /** Returns the selection, as the place for a new note. */
  abstract here(): { path?: string; place: Place };
  /** Returns where a note is on the map, if it belongs there. */
  abstract positionOfNote(note: Note): Vector | undefined;
  /** Goes to a place in the open file. Returns false if it cannot. */
  abstract showPlace(place: Place): boolean;

  /** Whether a problem's places get markers. */
  isMarked({ problem }: Issue): boolean {
    return !this.hidden.has(problem.file);
  }

  /** For options that are the user's work, and not just a way of looking. The change is an undo step. */
  changeOptions(label: string, change: (options: Options) => unknown): void {
    this.memos.at(-1)?.step(label, () => void change(this.options));
  }

  toggleHidden(id: string): void {
    const others = this.options.hidden.filter((other) => other !== id);
    this.options.hidden = this.hidden.has(id) ? others : [...others, id];
  }

  /** Edits with the same `gesture` id, such as those of one drag, are merged into one undo step. */
  commit(edit: FilesEdit, gesture?: string): Promise<void> {
    const { tabs } = this.workspace;
    if (tabs.active) tabs.pin(tabs.active);
    return this.model.commit(edit, gesture);
  }
}
