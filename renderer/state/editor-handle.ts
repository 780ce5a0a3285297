import type { Snippet } from 'svelte';
import type { Place, Problem } from '../../core/problem';

/** What the editor on show offers to the shell around it. */
export interface EditorHandle {
  readonly status: string;
  readonly inspector?: Snippet;
  /** Its edits touch several files, so the inspector stays with it whatever is selected. */
  readonly keepsInspector?: boolean;
  /** Its inspector has the file's facts already. */
  readonly showsFacts?: boolean;
  focus(): void;
  /** Where the user is, for a note. The path is given if it is not the tab's. */
  readonly here?: () => { readonly path?: string; readonly place: Place };
  /** Takes back a part of an edit that is not finished, and says whether there was one. */
  readonly undoUnfinished?: () => boolean;
  readonly goTo?: () => void;
  readonly find?: () => void;
  readonly goToDefinition?: () => void;
  /** What it finds in the file as that is typed. */
  readonly problems?: () => readonly Problem[];
  /** Which of the last check's problems it would find itself, beyond those in its own text. */
  readonly covers?: (problem: Problem) => boolean;
  /** Says whether it could show one of its problems in place. */
  readonly reveal?: (problem: Problem) => boolean;
  readonly applyFix?: (problem: Problem) => void;
  /** What its own commands work on. */
  readonly sessions?: ReadonlyMap<SessionKey<unknown>, unknown>;
}

/** Names one kind of editor's state, so that its commands can find that without loading the editor's code. */
export class SessionKey<Session> {
  /** `id` starts the ids of its commands. */
  constructor(readonly id: string) {}

  offer(session: Session): [SessionKey<unknown>, unknown] {
    return [this, session];
  }

  of(editor: EditorHandle | undefined): Session | undefined {
    return editor?.sessions?.get(this) as Session | undefined;
  }
}
