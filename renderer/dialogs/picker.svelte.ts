import type { Listing } from '../../core/api';
import { completeName } from '../../core/export-names';
import type { PickRequest } from '../../core/host/desktop-api';
import { extensionOf, foldCase } from '../../core/paths';
import { problemsIn } from '../state/app.svelte';
import type { Client } from '../state/client';

export type Entry = Listing['entries'][number];

/** The state of the in-page file dialog. A browser's own dialog does not reveal paths. */
export class Picker {
  listing = $state.raw<Listing>();
  /** The path field, which may differ from the listed folder while the user types. */
  typed = $state('');
  /** The name field, when saving. */
  name = $state('');
  chosen = $state.raw<readonly Entry[]>([]);
  errorText = $state('');

  constructor(
    private readonly client: Client,
    private readonly request: PickRequest,
  ) {
    this.name = request.name ?? '';
    void this.visit(request.folder ?? '.');
  }

  /** The file name with its extension, when saving. */
  get fullName(): string {
    const name = this.name.trim();
    return name && completeName(name, this.request.extensions);
  }

  /** There is no warning for a typed folder until its contents have been listed. */
  get warnsOfReplacing(): boolean {
    return this.typed === this.listing?.folder && this.#wouldReplace;
  }

  get #wouldReplace(): boolean {
    const isNamed = ({ name }: Entry): boolean => foldCase(name) === foldCase(this.fullName);
    return this.request.mode === 'save' && (this.listing?.entries.some(isNamed) ?? false);
  }

  canChoose({ isFolder }: Entry): boolean {
    return isFolder || this.request.mode !== 'folder';
  }

  pathOf(name: string): string {
    const { folder = '', separator = '/' } = this.listing ?? {};
    return folder.endsWith(separator) ? folder + name : folder + separator + name;
  }

  async visit(folder: string): Promise<Listing | undefined> {
    const before = this.typed;
    try {
      const listing = await this.client.call('browse', { folder });
      this.listing = listing;
      // The user may have begun to type meanwhile.
      if (this.typed === before) this.typed = listing.folder;
      this.chosen = listing.entries.filter(({ name }) => name === listing.file);
      this.errorText = '';
      return listing;
    } catch (thrown) {
      this.errorText = problemsIn(thrown)[0]?.message ?? '';
      return undefined;
    }
  }

  choose(entry: Entry, how: 'only' | 'also' | 'through'): void {
    const entries = this.listing?.entries ?? [];
    const [first = entry] = this.chosen;
    if (this.request.mode !== 'files' || how === 'only') {
      this.chosen = [entry];
    } else if (how === 'also') {
      this.chosen = entries.filter((each) => this.chosen.includes(each) !== (each === entry));
    } else {
      const ends = [entries.indexOf(first), entries.indexOf(entry)];
      this.chosen = entries.slice(Math.min(...ends), Math.max(...ends) + 1);
    }
    if (this.request.mode === 'save' && !entry.isFolder) this.name = entry.name;
  }

  /** Handles a whole path that was pasted into the name field. */
  #moveFolderOutOfName(): void {
    const [, folder, name = ''] = /^(.*[\\/])(.*)$/.exec(this.name.trim().replace(/^"(.*)"$/, '$1')) ?? [];
    if (folder === undefined) return;
    this.typed = /^([\\/~]|\w:)/.test(folder) ? folder : this.pathOf(folder);
    this.name = name;
  }

  /** Handles a whole path in the folder field. A file name is recognised by the suggested extension. */
  moveNameOutOfFolder(): void {
    const [, folder, name = ''] = /^(.*[\\/])(.*)$/.exec(this.typed.trim().replace(/^"(.*)"$/, '$1')) ?? [];
    const isName = extensionOf(name) !== '' && extensionOf(name) === extensionOf(this.request.name ?? '');
    if (folder !== undefined && isName && this.typed !== this.listing?.folder)
      [this.typed, this.name] = [folder, name];
  }

  /** Returns the chosen paths, or none if confirming only opened another folder. */
  async confirm(): Promise<string[]> {
    const { mode } = this.request;
    if (mode === 'save') {
      this.moveNameOutOfFolder();
      this.#moveFolderOutOfName();
    }
    const isTyped = this.typed !== this.listing?.folder;
    if (isTyped && !(await this.visit(this.typed))) return this.request.mayBeNew ? [this.typed] : [];

    const [first] = this.chosen;
    if (mode === 'folder') return [first?.isFolder ? this.pathOf(first.name) : (this.listing?.folder ?? '')];
    if (first?.isFolder && this.chosen.length === 1) {
      await this.visit(this.pathOf(first.name));
      return [];
    }
    if (mode !== 'save') return this.chosen.map(({ name }) => this.pathOf(name));
    if (isTyped) this.name = first?.name ?? this.name;
    // In a newly typed folder, the user has not yet seen the warning about replacing a file.
    return this.fullName === '' || (isTyped && this.#wouldReplace) ? [] : [this.pathOf(this.fullName)];
  }
}
