// Ties a CodeMirror document to a file in the project. The project holds the only undo history.
import { Annotation, EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { sameBytes } from '../../../core/binary/byte-source';
import {
  changedSpan,
  decodeText,
  encodeText,
  type TextFile,
  unstorableCharacter,
  withText,
} from '../../../core/binary/text';
import { LIMITS } from '../../../core/limits';
import type { App } from '../../state/app.svelte';

/** A pause this long ends a step of typing. */
const GESTURE_PAUSE_MS = 1000;

const fromProject = Annotation.define<true>();

type Render = (bytes: Uint8Array) => string;

export class TextLink {
  #file: TextFile;
  #bytes: Uint8Array;
  #gesture = { id: '', kind: '', time: 0 };
  /** The newest text that waits for its turn. Keystrokes of one gesture share it. */
  #waiting: { gesture: string; text: string } | undefined;
  /** Counts keystrokes, so that an answer which is older than the latest is never shown. */
  #edits = 0;

  private constructor(
    private readonly app: App,
    private readonly path: string,
    private readonly render: Render | undefined,
    bytes: Uint8Array,
  ) {
    this.#bytes = bytes;
    this.#file = this.#decode(bytes);
  }

  static async open(app: App, path: string, render?: Render): Promise<TextLink> {
    return new TextLink(app, path, render, await TextLink.#read(app, path));
  }

  static #read(app: App, path: string): Promise<Uint8Array> {
    return app.client.inTurn('read', { path, offset: 0, length: LIMITS.editedFileBytes });
  }

  get file(): TextFile {
    return this.#file;
  }

  extension(view: () => EditorView): Extension {
    if (this.render) return EditorState.readOnly.of(true);
    return [
      EditorState.transactionFilter.of((transaction) => (this.#admits(transaction, view) ? transaction : [])),
      EditorView.updateListener.of((update) => this.#record(update)),
    ];
  }

  /** Shows what the project has now, after an undo or another program's change. */
  async reload(view: EditorView): Promise<void> {
    const edits = this.#edits;
    const bytes = await TextLink.#read(this.app, this.path);
    if (edits !== this.#edits || sameBytes(bytes, this.#bytes)) return;
    this.#bytes = bytes;
    this.#file = this.#decode(bytes);
    this.#gesture.kind = '';
    const changes = changedSpan(view.state.doc.toString(), this.#file.text);
    const selection = { anchor: changes.from + changes.insert.length };
    view.dispatch({ changes, selection, scrollIntoView: true, annotations: fromProject.of(true) });
  }

  #decode(bytes: Uint8Array): TextFile {
    return decodeText(this.render ? new TextEncoder().encode(this.render(bytes)) : bytes);
  }

  /** Turns down characters that the file's encoding would lose, and offers the way round. */
  #admits({ changes, docChanged }: Transaction, view: () => EditorView): boolean {
    let inserted = '';
    if (docChanged)
      changes.iterChanges((_from, _to, _newFrom, _newTo, text) => (inserted += text.toString()));
    const character = unstorableCharacter(inserted, this.#file.encoding);
    if (character === undefined) return true;

    const edits = this.#edits;
    const switchEncoding = (): void => {
      this.#file = { ...this.#file, encoding: 'utf-8' };
      if (edits === this.#edits) view().dispatch({ changes });
    };
    const text = `This file is 8-bit text, as the games expect, and cannot hold "${character}".`;
    this.app.toasts.show({ text, action: { label: 'Make it UTF-8', run: switchEncoding } });
    return false;
  }

  #record({ docChanged, selectionSet, transactions, state }: ViewUpdate): void {
    if (transactions.some((transaction) => transaction.annotation(fromProject))) return;
    if (!docChanged) {
      if (selectionSet) this.#gesture.kind = '';
      return;
    }
    this.#edits++;
    const gesture = this.#gestureOf(transactions[0]?.annotation(Transaction.userEvent) ?? 'other');
    const text = state.doc.toString();
    if (this.#waiting?.gesture === gesture) {
      this.#waiting.text = text;
      return;
    }
    const write = (this.#waiting = { gesture, text });
    void this.app.attempt('Your typing could not be saved', () =>
      this.app.client.queue.run(() => this.#send(write)),
    );
  }

  #gestureOf(userEvent: string): string {
    const kind = /^(input\.type|input$|delete\.(back|for)ward)/.test(userEvent) ? 'typing' : '';
    const time = performance.now();
    const goesOn = kind !== '' && kind === this.#gesture.kind && time - this.#gesture.time < GESTURE_PAUSE_MS;
    this.#gesture = { id: goesOn ? this.#gesture.id : crypto.randomUUID(), kind, time };
    return this.#gesture.id;
  }

  async #send(write: { gesture: string; text: string }): Promise<void> {
    if (this.#waiting === write) this.#waiting = undefined;
    this.#file = withText(this.#file, write.text);
    this.#bytes = encodeText(this.#file);
    await this.app.client.call('edit', {
      kind: 'write',
      path: this.path,
      bytes: this.#bytes,
      gesture: write.gesture,
    });
  }
}
