import type { LucideIcon } from '@lucide/svelte';
import type { Component } from 'svelte';
import type { Request } from '../../core/api';
import type { ModelImport } from '../../core/formats/models';
import type { HistoryEntry } from '../../core/history/history';
import type { NewNote } from '../../core/history/notes';
import type { PickRequest } from '../../core/host/desktop-api';
import type { ModChange, ModPreview } from '../../core/mods/record';
import type { Problem } from '../../core/problem';
import type { ReplacePreview } from '../../core/edits/replace-text';

export interface Prompt {
  readonly title: string;
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  readonly hint?: string;
  /** If this throws a refusal, the dialog stays open and shows it under the field. */
  submit(text: string): unknown;
}

export interface Question {
  readonly title: string;
  readonly text?: string;
  readonly problems?: readonly Problem[];
  /** Files to list under the text. */
  readonly files?: readonly string[];
  /** The label of the confirm button. Without one, the dialog only informs. */
  readonly action?: string;
  /** Other ways to go on. Choosing one declines the question, and then runs it. */
  readonly choices?: readonly Choice[];
}

export interface Choice {
  readonly label: string;
  /** Shown beside the label, more faintly. */
  readonly detail?: string;
  readonly icon?: LucideIcon;
  readonly isCopy?: boolean;
  /** Shown at the end of the row, and not searched. */
  readonly remark?: string;
  readonly key?: string;
  run(): unknown;
}

/** A picture to import, in two versions: reduced to the old pixel format, and lossless. */
export interface Reduction {
  readonly path: string;
  readonly reduced: Uint8Array;
  readonly lossless: Uint8Array;
  choose(keepsAll: boolean): void;
}

/** A 3D file that has been read, and what importing it would write. */
export interface PendingImport {
  readonly title: string;
  readonly request: Request<'previewModel'>;
  readonly plan: ModelImport;
}

/** A dialog that is loaded on demand, such as a game's own, is given its props and `onclose`. */
interface DialogProps {
  onclose: () => void;
}

export type Dialog =
  | { readonly kind: 'game'; readonly component: Component<DialogProps>; readonly props: object }
  | { readonly kind: 'model-import'; readonly pending: PendingImport }
  | { readonly kind: 'reduction'; readonly reduction: Reduction }
  | { readonly kind: 'choice'; readonly title: string; readonly choices: readonly Choice[] }
  | { readonly kind: 'palette'; readonly query: string }
  | { readonly kind: 'shortcuts' | 'compare' | 'export-mod' }
  | { readonly kind: 'report'; readonly report: string }
  | {
      readonly kind: 'replace';
      readonly request: Request<'previewReplace'>;
      readonly preview: ReplacePreview;
    }
  | { readonly kind: 'snapshots'; readonly snapshots: readonly HistoryEntry[] }
  | { readonly kind: 'note'; readonly note: NewNote }
  | { readonly kind: 'mods'; readonly change: ModChange; readonly preview: ModPreview }
  | { readonly kind: 'prompt'; readonly prompt: Prompt }
  | { readonly kind: 'question'; readonly question: Question; readonly answer: (yes: boolean) => void }
  | { readonly kind: 'picker'; readonly request: PickRequest; readonly answer: (paths: string[]) => void };

/** One dialog shows at a time; the others wait. */
export class Dialogs {
  #waiting = $state.raw<readonly Dialog[]>([]);

  get current(): Dialog | undefined {
    return this.#waiting[0];
  }

  show(dialog: Dialog): void {
    this.#waiting = [...this.#waiting, dialog];
  }

  /** A dialog that has not been answered by now counts as declined. */
  close(dialog = this.current): void {
    this.#waiting = this.#waiting.filter((other) => other !== dialog);
    if (dialog?.kind === 'question') dialog.answer(false);
    if (dialog?.kind === 'picker') dialog.answer([]);
  }

  /** Shows a dialog once its code has loaded. */
  async open<Props extends DialogProps>(
    loading: Promise<{ default: Component<Props> }>,
    props: Omit<Props, 'onclose'>,
  ): Promise<void> {
    // The signature has matched the props to the component.
    this.show({ kind: 'game', component: (await loading).default as Component<DialogProps>, props });
  }

  prompt(prompt: Prompt): void {
    this.show({ kind: 'prompt', prompt });
  }

  ask(question: Question): Promise<boolean> {
    return new Promise((answer) => this.show({ kind: 'question', question, answer }));
  }

  pick(request: PickRequest): Promise<string[]> {
    return new Promise((answer) => this.show({ kind: 'picker', request, answer }));
  }
}
