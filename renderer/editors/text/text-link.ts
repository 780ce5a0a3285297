// Ties a CodeMirror document to a file in the project. The project holds the only undo history.
import { Annotation, type Extension, type Text, Transaction } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { changedSpan } from '../../../core/text/text';
import type { App } from '../../state/app.svelte';
import { Gestures } from '../gestures';

/** How one kind of file gets to and from its text. */
export interface TextStore {
  /** What the project has, unless that is as last seen. The store takes it in only when the result is called. */
  fetch(): Promise<(() => string) | undefined>;
  /** Told once a view shows what was taken in. */
  shown?(doc: Text): void;
  save(doc: Text, gesture: string): Promise<void>;
  extension?(view: () => EditorView): Extension;
}

const fromProject = Annotation.define<true>();

/** As opposed to what the user did in the view. */
export const isReload = ({ transactions }: ViewUpdate): boolean =>
  transactions.some((transaction) => transaction.annotation(fromProject));

const TYPING = /^(input\.type|input$|delete\.(back|for)ward)/;

export class TextLink {
  readonly #gestures = new Gestures();
  /** The newest text that waits for its turn. Keystrokes of one gesture share it. */
  #waiting: { gesture: string; doc: Text } | undefined;
  /** Counts keystrokes, so that an answer which is older than the latest is never shown. */
  #edits = 0;

  constructor(
    private readonly app: App,
    private readonly store: TextStore,
  ) {}

  extension(view: () => EditorView): Extension {
    return [
      this.store.extension?.(view) ?? [],
      EditorView.updateListener.of((update) => this.#record(update)),
    ];
  }

  /** Shows what the project has now, after an undo or another program's change. */
  async reload(view: EditorView): Promise<void> {
    const edits = this.#edits;
    const takeIn = await this.store.fetch();
    if (edits !== this.#edits || !takeIn) return;
    this.#gestures.end();
    const changes = changedSpan(view.state.doc.toString(), takeIn());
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
