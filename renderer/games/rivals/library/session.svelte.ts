// What the library's commands do: its folders, saved searches and exports.
import { escapeName } from '../../../../core/archive/safe-names';
import { type BatchKey, matchupOf } from '../../../../core/games/rivals/library/library';
import type { Games } from '../../../../core/games/rivals/library/library-columns';
import { findSearch, type SavedSearch } from '../../../../core/games/rivals/library/profile';
import { figuresCsv } from '../../../../core/games/rivals/progress/figures';
import { groupsOf } from '../../../../core/games/rivals/progress/groups';
import { itemAt } from '../../../../core/lists';
import { pickOutput, saveAs } from '../../../commands/convert';
import { datasetChoices } from './dataset-choices.svelte';
import { MomentList } from './details.svelte';
import { hasReplays } from './has-replays';
import { LibraryView } from './library.svelte';

export const SORT_KEYS: readonly BatchKey[][] = [['version'], ['stage'], ['version', 'stage']];
export const DATASET_ID = 'library';

export class LibrarySession extends LibraryView {
  readonly #hasSeveral = $derived(this.selected.length > 1);
  /** Users select one game to look at it, and several to copy them. The switcher can override this default. */
  takesSelection = $derived(this.#hasSeveral);
  readonly gamesToCopy = $derived<Games>(this.takesSelection ? this.selected : this.rows.flat());
  readonly savedSearch = $derived(this.profile.searches.find(({ query }) => query === this.text.trim()));

  get isTable(): boolean {
    return this.tab === 'games' || this.tab === 'sets';
  }

  /** The list of moments, while it is shown. */
  get momentList(): MomentList | undefined {
    return !this.isTable && this.details instanceof MomentList ? this.details : undefined;
  }

  /** The open source's folder, if it has replays and is not in the library yet. */
  get openFolder(): string | undefined {
    const { workspace } = this.app;
    const folder = workspace && hasReplays(workspace.tree) ? workspace.source.folder : undefined;
    return folder === undefined || this.state?.folders.includes(folder) ? undefined : folder;
  }

  addFolders(folders: readonly string[]): Promise<void> {
    return this.saveFolders([...(this.state?.folders ?? []), ...folders]);
  }

  async pickFolder(): Promise<void> {
    const chosen = await this.app.pick({ title: 'Add a folder of replays', action: 'Add', mode: 'folder' });
    if (chosen.length > 0) await this.addFolders(chosen);
  }

  askToSaveSearch(): void {
    const query = this.text;
    const submit = async (name: string): Promise<void> => {
      const old = findSearch(this.profile, name);
      await this.changeProfile({ kind: 'save', name, query });
      if (old) this.#offerUndo(`Replaced the search "${old.name}".`, old);
    };
    this.app.dialogs.prompt({
      title: 'Save this search',
      label: 'Name',
      action: 'Save',
      initial: query.trim(),
      submit,
    });
  }

  async removeSearch(search: SavedSearch): Promise<void> {
    await this.changeProfile({ kind: 'remove', name: search.name });
    this.#offerUndo(`Removed the search "${search.name}".`, search);
  }

  async exportZip(): Promise<void> {
    const [{ app }, [first], replays] = [this, this.gamesToCopy, this.#pathsToCopy];
    const name = this.takesSelection && first ? `${first.date.slice(0, 10)} ${matchupOf(first)}` : 'replays';
    const to = await pickOutput(app, escapeName(`${name}.zip`));
    if (to !== undefined) app.notify(await app.client.call('zipReplays', { replays, to }));
  }

  async sortIntoFolders(): Promise<void> {
    const [{ app }, replays, by] = [this, this.#pathsToCopy, itemAt(SORT_KEYS, this.sortChoice)];
    const title = 'Choose where to create the folders';
    const [to] = await app.pick({ title, action: 'Copy here', mode: 'folder', mayBeNew: true });
    if (to !== undefined) app.notify(await app.client.call('sortReplays', { replays, to, by }));
  }

  exportDataset(): Promise<void> {
    return datasetChoices(this.app, DATASET_ID).export(this.#pathsToCopy);
  }

  exportFigures(): Promise<void> {
    const by = this.groupedBy;
    return saveAs(this.app, `figures by ${by}.csv`, figuresCsv(groupsOf(this.matches, by), by));
  }

  get #pathsToCopy(): string[] {
    return this.gamesToCopy.map(({ path }) => path);
  }

  #offerUndo(text: string, search: SavedSearch): void {
    const run = () =>
      this.app.attempt('The search was not saved', () => this.changeProfile({ kind: 'save', ...search }));
    this.app.toasts.show({ text, action: { label: 'Undo', run } });
  }
}
