// A map that is the editor of some files. Its tabs share it, so going from file to file keeps the view.
import type { FilesEdit } from '../../core/formats/loader';
import type { Vector } from '../../core/geometry/vector';
import type { Note } from '../../core/history/notes';
import type { Json } from '../../core/json-merge';
import type { Place, Problem } from '../../core/problem';
import type { LiveModel } from '../editors/live-model.svelte';
import type { App } from '../state/app.svelte';
import type { Workspace } from '../state/workspace.svelte';
import { Scene } from './scene.svelte';

/** A problem that a map's checks have found. A game adds what it needs to show and fix it. */
export interface SceneProblem {
  readonly problem: Problem;
}

/** How the user has set the editor up. The project keeps it. */
export type SceneOptions = Record<string, Json> & {
  /** The layers that are turned off. */
  hidden: string[];
};

export abstract class EditedScene<
  Value = unknown,
  Found extends SceneProblem = SceneProblem,
  Options extends SceneOptions = SceneOptions,
> extends Scene {
  abstract readonly model: LiveModel<Value, Found>;
  options: Options;
  readonly hidden = $derived.by(() => new Set(this.options.hidden));

  /** `folder` is the one whose memo keeps the options. */
  constructor(
    app: App,
    readonly workspace: Workspace,
    readonly folder: string,
    readonly optionsSchema: { parse(stored: unknown): Options },
  ) {
    super(app);
    this.options = $state(optionsSchema.parse({}));
  }

  /** Nothing that uses it is shown before it has loaded. */
  protected get loaded(): Value {
    if (this.model.value) return this.model.value;
    throw new Error('The map has not loaded yet.');
  }

  /** For the status bar. */
  abstract describe(place: Vector): string;
  /** Where a problem is on the map. */
  abstract placesOf(found: Found): readonly Vector[];
  /** Selects what it is about, and looks at that. */
  abstract showProblem(found: Found): void;
  abstract fix(found: Found): unknown;
  /** Whether its own checks would find this problem of the last full check. */
  abstract covers(problem: Problem): boolean;
  /** The selection, as the place for a new note. */
  abstract here(): { path?: string; place: Place };
  /** Where a note is on the map, if it is about something there. */
  abstract placeOfNote(note: Note): Vector | undefined;
  /** Goes to a place in the opened file. Says whether it could. */
  abstract showPlace(place: Place): boolean;

  toggleHidden(id: string): void {
    const others = this.options.hidden.filter((other) => other !== id);
    this.options.hidden = this.hidden.has(id) ? others : [...others, id];
  }

  /** Edits that carry the same gesture are one step. */
  commit(edit: FilesEdit, gesture?: string): Promise<void> {
    const { tabs } = this.workspace;
    if (tabs.active) tabs.pin(tabs.active);
    return this.model.commit(edit, gesture);
  }
}
