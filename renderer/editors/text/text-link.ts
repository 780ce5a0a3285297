// Ties a CodeMirror document to a file in the project. The project holds the only undo history.
import { Annotation, type Extension, type Text, Transaction } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { changedSpan } from '../../../core/text/text';
import type { App } from '../../state/app.svelte';
import { Gestures } from '../gestures';

/** Loads one kind of file as text, and saves it again. */
export interface TextStore {
  /** Returns undefined if the file is unchanged, or else a function that accepts the new version and gives its text. */
  fetch(): Promise<(() => string) | undefined>;
  /** Called once the view shows the accepted version. */
  shown?(doc: Text): void;
  save(doc: Text, gesture: string): Promise<void>;
  extension?(view: () => EditorView): Extension;
}

const fromProject = Annotation.define<true>();

/** Whether the update came from the project rather than from the user. */
export const isReload = ({ transactions }: ViewUpdate): boolean =>
  transactions.some((transaction) => transaction.annotation(fromProject));

const TYPING = /^(input\.type|input$|delete\.(back|for)ward)/;

export class TextLink {
  readonly #gestures = new Gestures();
  /** The queued save. Further keystrokes of the same gesture replace its text. */
  #waiting: { gesture: string; doc: Text } | undefined;
  /** Counts keystrokes, so that a read which began before the latest one is discarded. */
  #edits = 0;

  constructor(
    private readonly app: App,
    private readonly store: TextStore,
  ) {}

  extension(view: () => EditorView): Extension {
    const recorder = EditorView.updateListener.of((update) => this.#record(update));
    return [this.store.extension?.(view) ?? [], recorder];
  }

  /** Shows the project's current text, after an undo or another program's change. */
  async reload(view: EditorView): Promise<void> {
    const edits = this.#edits;
    const accept = await this.store.fetch();
    if (edits !== this.#edits || !accept) return;
    this.#gestures.end();
    const changes = changedSpan(view.state.doc.toString(), accept());
    if (changes.from < changes.to || changes.insert !== '') {
      const selection = { anchor: changes.from + changes.insert.length };
      view.dispatch({ changes, selection, scrollIntoView: true, annotations: fromProject.of(true) });
    }
    this.store.shown?.(view.state.doc);
  }

  #record(update: ViewUpdate): void {
    if (isReload(update)) return;
    const { docChanged, selectionSet, transactions, state } = update;
    const { doc } = state;
    if (!docChanged) {
      if (selectionSet) this.#gestures.end();
      return;
    }
    this.#edits++;
    const isTyping = TYPING.test(transactions[0]?.annotation(Transaction.userEvent) ?? '');
    const gesture = this.#gestures.next(isTyping ? 'text' : undefined);
    if (this.#waiting?.gesture === gesture) {
      this.#waiting.doc = doc;
      return;
    }
    const write = (this.#waiting = { gesture, doc });
    void this.app.attempt('Your typing could not be saved', () =>
      this.app.client.queue.run(() => {
        if (this.#waiting === write) this.#waiting = undefined;
        return this.store.save(write.doc, write.gesture);
      }),
    );
  }
}
