import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { isPrintable, parseBytes, parseOffset, spliceBytes } from '../../../core/binary/hex-view';
import { decodeLatin1, encodeLatin1 } from '../../../core/binary/latin1';
import { LIMITS } from '../../../core/limits';
import { range } from '../../../core/lists';
import { refuse } from '../../../core/problem';
import { hex, hexDigits, plural } from '../../../core/units';
import type { App } from '../../state/app.svelte';
import type { Tab } from '../../state/tabs.svelte';
import type { Workspace } from '../../state/workspace.svelte';
import { Gestures } from '../gestures';
import { LiveFile } from '../live-file.svelte';
import type { HexActions } from './commands';
import { Pages } from './pages.svelte';
import { HexViewport } from './viewport.svelte';

const INSPECTED_BYTES = 24;
const MAX_COPIED = 2 ** 20;
const MAX_MARKED = 4096;

/** A file in the hex view. One that can be edited is held whole, and any other is read in pages. */
export class HexSession implements HexActions {
  readonly viewport = new HexViewport(() => this.size + Number(this.isEditable));
  /** The offsets of the bytes that were last typed. */
  readonly typed = new SvelteSet<number>();
  isInserting = $state(false);
  readonly #file: LiveFile<Uint8Array>;
  readonly #pages = new Pages((offset, length) => this.#read(offset, length));
  readonly #gestures = new Gestures();
  /** The next digit completes the byte at the cursor. */
  #isHalfTyped = false;

  constructor(
    private readonly app: App,
    private readonly workspace: Workspace,
    private readonly tab: Tab,
    private readonly describedSize: () => number,
  ) {
    this.#file = new LiveFile(app, tab.path, (bytes) => bytes);
  }

  /** The size may have changed by typing since the file was described. */
  get #storedSize(): number {
    return this.workspace.marks.changes.get(this.tab.path)?.size ?? this.describedSize();
  }

  /** An archive is rebuilt from its entries, whose edits would be lost under an edit of its bytes. */
  get isEditable(): boolean {
    return this.#storedSize <= LIMITS.hexEditBytes && !this.workspace.isFolder(this.tab.path);
  }

  get #whole(): Uint8Array | undefined {
    return this.isEditable ? this.#file.value : undefined;
  }

  get size(): number {
    return this.#whole?.length ?? this.#storedSize;
  }

  /** The selection, less the place after the last byte. */
  get #selected(): { start: number; length: number } {
    const { start, length } = this.viewport.selection;
    return { start, length: Math.max(0, Math.min(length, this.size - start)) };
  }

  get status(): string {
    const { length } = this.#selected;
    return `Offset ${hex(this.viewport.cursor)}${length > 1 ? ` · ${plural(length, 'byte')} selected` : ''}`;
  }

  get inspected(): Uint8Array {
    const { start } = this.#selected;
    return Uint8Array.from(
      range(start, start + INSPECTED_BYTES - 1).flatMap((offset) => this.byteAt(offset) ?? []),
    );
  }

  byteAt(offset: number): number | undefined {
    return this.isEditable ? this.#whole?.[offset] : this.#pages.byteAt(offset);
  }

  /** Reads what the view needs. Call this from an effect, which then runs again when that changes. */
  async load(): Promise<void> {
    const { revision } = this.workspace.source;
    if (this.isEditable) return untrack(() => this.#reload());
    const { rows, selection } = this.viewport;
    const wanted = [rows[0] ?? 0, rows.at(-1) ?? 0, selection.start, selection.start + INSPECTED_BYTES];
    return untrack(() => this.#pages.fetch(wanted, revision));
  }

  moveTo(offset: number, extend = false): void {
    this.#isHalfTyped = false;
    this.#gestures.end();
    this.viewport.moveTo(offset, extend);
  }

  /** Returns whether the key was used. */
  press({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
    // AltGr, which types letters on many keyboards, counts as Ctrl and Alt.
    const withControl = (ctrlKey || metaKey) && !altKey;
    const offset = this.viewport.offsetAfter(key, withControl);
    if (offset !== undefined) this.moveTo(offset, shiftKey);
    else if (withControl && key === 'a')
      [this.viewport.anchor, this.viewport.cursor] = [0, Math.max(0, this.size - 1)];
    else if (key === 'Enter') this.viewport.column = this.viewport.column === 'digits' ? 'letters' : 'digits';
    else if (withControl || !this.#whole) return false;
    else if (key === 'Backspace') this.#backspace();
    else return key.length === 1 && this.#type(key);
    return true;
  }

  goTo(): void {
    const { path } = this.tab;
    const submit = (text: string): void => {
      const offset = parseOffset(text);
      if (offset === undefined || offset >= this.size) {
        const end = this.size > 0 ? `The last byte is at ${hex(this.size - 1)}.` : 'The file is empty.';
        const message = offset === undefined ? 'That is not an offset.' : end;
        refuse({ code: 'bad-offset', file: path, message, remedy: 'Type one such as 0x1F40 or 8000.' });
      }
      this.moveTo(this.viewport.cursor);
      this.workspace.openFile(path, { place: { offset } });
    };
    const hint = 'Hexadecimal as 0x1F40, or decimal as 8000.';
    this.app.dialogs.prompt({ title: 'Go to offset', label: 'Offset', action: 'Go', hint, submit });
  }

  async copy(): Promise<void> {
    const { start, length } = this.#selected;
    const bytes = await this.#read(start, Math.min(length, MAX_COPIED));
    const isText = this.viewport.column === 'letters' && bytes.every(isPrintable);
    const text = isText ? decodeLatin1(bytes) : Array.from(bytes, (byte) => hexDigits(byte, 2)).join(' ');
    await navigator.clipboard.writeText(text);
    this.app.toasts.show({ text: `Copied ${plural(bytes.length, 'byte')} as ${isText ? 'text' : 'hex'}.` });
  }

  paste(text: string): void {
    const bytes = this.viewport.column === 'letters' ? this.#lettersIn(text) : this.#digitsIn(text);
    this.#put(bytes, this.isInserting);
  }

  askToInsert(): void {
    const submit = (text: string): void => this.#put(this.#digitsIn(text), true);
    const title = `Insert bytes at ${hex(this.#selected.start)}`;
    this.app.dialogs.prompt({
      title,
      label: 'Bytes',
      action: 'Insert',
      hint: 'In hex, such as 4C 52 00 00.',
      submit,
    });
  }

  deleteSelection(): void {
    const { start, length } = this.#selected;
    if (length > 0) this.#splice(start, length, []);
    this.moveTo(start);
  }

  #read(offset: number, length: number): Promise<Uint8Array> {
    return this.app.client.enqueue('read', { path: this.tab.path, offset, length });
  }

  /** After an undo or another editor's change, the cursor may be past the end, and nothing counts as typed. */
  async #reload(): Promise<void> {
    if (!(await this.#file.refresh())) return;
    this.typed.clear();
    this.#isHalfTyped = false;
    this.#gestures.end();
    if (Math.max(this.viewport.cursor, this.viewport.anchor) > this.size) this.moveTo(this.size);
  }

  #digitsIn(text: string): Uint8Array {
    const [message, remedy] = ['That is not hex.', 'Give two digits for each byte, such as 4C 52 00.'];
    return parseBytes(text) ?? refuse({ code: 'bad-number', file: this.tab.path, message, remedy });
  }

  #lettersIn(text: string): Uint8Array {
    const [character] = /[^\0-\xFF]/u.exec(text) ?? [];
    if (character === undefined) return encodeLatin1(text);
    const message = `"${character}" does not fit in one byte.`;
    refuse({
      code: 'bad-character',
      file: this.tab.path,
      message,
      remedy: 'Paste its bytes among the digits.',
    });
  }

  #type(key: string): boolean {
    const { viewport, isInserting } = this;
    const { start } = this.#selected;
    if (viewport.column === 'letters') {
      if (isPrintable(key.charCodeAt(0)) && key <= '\xFF')
        this.#put(encodeLatin1(key), isInserting, 'typing');
      return true;
    }
    const digit = parseInt(key, 16);
    if (Number.isNaN(digit)) return false;
    const old = this.byteAt(start) ?? 0;
    if (this.#isHalfTyped) this.#put([(old & 0xf0) | digit], false, 'typing');
    else {
      this.#put([(digit << 4) | (isInserting ? 0 : old & 0x0f)], isInserting, 'typing');
      viewport.moveTo(start);
      this.#isHalfTyped = true;
    }
    return true;
  }

  /** Overwriting never changes the size of what is there, so Backspace then only steps back. */
  #backspace(): void {
    const { start, length } = this.#selected;
    if (!this.isInserting) this.moveTo(start - 1);
    else if (length > 1 || this.#isHalfTyped) this.deleteSelection();
    else if (start > 0) {
      this.moveTo(start - 1);
      this.deleteSelection();
    }
  }

  /** Writes at the selection, and moves on. Inserted bytes take the place of a selection of several. */
  #put(bytes: ArrayLike<number>, inserts: boolean, gesture?: string): void {
    const { start, length } = this.#selected;
    const selected = length > 1 ? length : 0;
    this.#splice(start, inserts ? selected : bytes.length, bytes, gesture);
    for (const offset of range(start, start + Math.min(bytes.length, MAX_MARKED) - 1)) this.typed.add(offset);
    this.#isHalfTyped = false;
    this.viewport.moveTo(start + bytes.length);
  }

  #splice(start: number, count: number, bytes: ArrayLike<number>, gesture?: string): void {
    if (!this.#whole) return;
    if (count !== bytes.length)
      for (const offset of this.typed) if (offset >= start) this.typed.delete(offset);
    this.#file.write(spliceBytes(this.#whole, start, count, bytes), this.#gestures.next(gesture));
    this.workspace.tabs.pin(this.tab);
  }
}
