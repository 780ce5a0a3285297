import type { Snippet } from 'svelte';
import type { Place, Problem } from '../../core/problem';

/** The interface that the open editor provides to the shell. */
export interface EditorHandle {
  /** For the status bar. Not a getter, since V8 keeps that of an object literal, and with it the closed editor. */
  readonly status?: () => string;
  readonly inspector?: Snippet;
  /** Keeps the inspector on this editor whatever is selected, since its edits touch several files. */
  readonly keepsInspector?: boolean;
  /** Set if the editor's inspector shows the file's facts itself. */
  readonly showsFacts?: boolean;
  /** For an editor of several files. The inspector has this title, and leaves out the details and actions of the one file. */
  readonly subject?: () => string;
  focus(): void;
  /** Returns the current place, for a note. The path is given only if it is not the tab's. */
  readonly here?: () => { readonly path?: string; readonly place: Place };
  /** Undoes part of an unfinished edit. Returns false if there is none. */
  readonly undoUnfinished?: () => boolean;
  readonly goTo?: () => void;
  readonly find?: () => void;
  readonly goToDefinition?: () => void;
  /** Returns the problems that the editor's live checks have found. */
  readonly problems?: () => readonly Problem[];
  /** Whether the live checks supersede a problem of the last full check. By default, those in the open text. */
  readonly supersedes?: (problem: Problem) => boolean;
  /** Shows a problem in the editor. Returns false if it cannot. */
  readonly reveal?: (problem: Problem) => boolean;
  readonly applyFix?: (problem: Problem) => void;
  /** The state that the editor's commands act on. */
  readonly sessions?: ReadonlyMap<SessionKey<unknown>, unknown>;
}

/** Identifies one kind of editor's state, so that commands can find it without loading the editor's code. */
export class SessionKey<Session> {
  /** `id` is the prefix of the commands' ids. */
  constructor(readonly id: string) {}

  offer(session: Session): [SessionKey<unknown>, unknown] {
    return [this, session];
  }

  of(editor: EditorHandle | undefined): Session | undefined {
    return editor?.sessions?.get(this) as Session | undefined;
  }
}
