import { EditorState, type Extension, type Text, type Transaction } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { sameBytes } from '../../../core/binary/byte-source';
import { memoize } from '../../../core/memoize';
import type { Encoding } from '../../../core/text/encodings';
import { decodeText, rewriteText, unstorableCharacter } from '../../../core/text/text';
import type { App } from '../../state/app.svelte';
import type { TextStore } from './text-link';

/** Joining a long file's lines takes as long as parsing them, so it is done once for both saving and parsing. */
export const textOf = memoize((doc: Text) => doc.toString());

/** A text file, whose encoding and line ends are kept. With `render`, another kind of file shown as read-only text. */
export class FileStore implements TextStore {
  #bytes: Uint8Array | undefined;
  #file = decodeText(new Uint8Array());

  constructor(
    private readonly app: App,
    private readonly path: string,
    private readonly render?: (bytes: Uint8Array) => string,
  ) {}

  /** The file as it was last read or saved. */
  get bytes(): Uint8Array | undefined {
    return this.#bytes;
  }

  get encoding(): Encoding {
    return this.#file.encoding;
  }

  async fetch(): Promise<(() => string) | undefined> {
    const bytes = await this.app.client.readQueued(this.path);
    if (this.#bytes && sameBytes(bytes, this.#bytes)) return undefined;
    return () => {
      this.#bytes = bytes;
      this.#file = decodeText(this.render ? new TextEncoder().encode(this.render(bytes)) : bytes);
      return this.#file.text;
    };
  }

  async save(doc: Text, gesture: string): Promise<void> {
    const { file, bytes } = rewriteText(this.#file, this.#bytes ?? new Uint8Array(), textOf(doc));
    [this.#file, this.#bytes] = [file, bytes];
    await this.app.client.call('edit', { kind: 'write', path: this.path, bytes, gesture });
  }

  extension(view: () => EditorView): Extension {
    if (this.render) return EditorState.readOnly.of(true);
    return EditorState.transactionFilter.of((transaction) =>
      this.#canStore(transaction, view) ? transaction : [],
    );
  }

  /** Rejects characters that the file's encoding cannot store, and offers to switch to UTF-8. */
  #canStore({ changes, docChanged, startState }: Transaction, view: () => EditorView): boolean {
    let inserted = '';
    if (docChanged)
      changes.iterChanges((_from, _to, _newFrom, _newTo, text) => (inserted += text.toString()));
    const character = unstorableCharacter(inserted, this.#file.encoding);
    if (character === undefined) return true;

    const switchEncoding = (): void => {
      this.#file = { ...this.#file, encoding: 'utf-8' };
      if (view().state.doc === startState.doc) view().dispatch({ changes });
    };
    const text = `This file is 8-bit text, as the games expect, and cannot hold "${character}".`;
    this.app.toasts.show({ text, action: { label: 'Make it UTF-8', run: switchEncoding } });
    return false;
  }
}
