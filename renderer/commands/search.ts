import { CaseSensitive, ListFilter, Regex, Replace, WholeWord } from '@lucide/svelte';
import { tick } from 'svelte';
import type { App } from '../state/app.svelte';
import type { SearchForm } from '../state/search-form.svelte';
import { type Command, onSource } from './command';
import { showSearch } from './view';

type Switch = keyof Pick<
  SearchForm,
  'matchesCase' | 'isWholeWord' | 'isRegex' | 'showsFilter' | 'showsReplace'
>;

/** A switch that shows a field puts the focus in it. */
async function setSwitch(app: App, search: SearchForm, name: Switch, isOn: boolean): Promise<void> {
  search[name] = isOn;
  await showSearch.run(app);
  await tick();
  if (!search.isEmpty) document.querySelector<HTMLElement>(`[data-shown-by="${name}"]`)?.focus();
}

const switchCommand = (name: Switch, id: string, title: string, icon: Command['icon']) => ({
  name,
  command: onSource({
    id,
    title,
    icon,
    run: ({ search }, app) => setSwitch(app, search, name, !search[name]),
  }),
});

export const MATCH_SWITCHES = [
  switchCommand('matchesCase', 'search-case', 'Search: match case', CaseSensitive),
  switchCommand('isWholeWord', 'search-word', 'Search: whole word', WholeWord),
  switchCommand('isRegex', 'search-regex', 'Search: regular expression', Regex),
];

export const FIELD_SWITCHES = [
  switchCommand('showsReplace', 'search-replace', 'Search: replace', Replace),
  switchCommand('showsFilter', 'search-filter', 'Search: filter files', ListFilter),
];

/** Unlike its switch, this never hides the field. */
const replaceInFiles = onSource({
  id: 'replace-in-files',
  title: 'Replace in files',
  icon: Replace,
  keys: ['$mod+H'],
  run: ({ search }, app) => setSwitch(app, search, 'showsReplace', true),
});

export const NOT_REPLACED = 'Nothing was replaced';

export const previewReplace = onSource({
  id: 'preview-replace',
  title: 'Preview the replacements…',
  shortTitle: 'Preview…',
  failure: NOT_REPLACED,
  when: ({ search }) => search.showsReplace && !search.isEmpty,
  async run(workspace, app) {
    const request = { search: workspace.search.request, replacement: workspace.search.replacement };
    await app.waitForEdits();
    app.dialogs.show({ kind: 'replace', request, preview: await app.client.call('previewReplace', request) });
  },
});

export const SEARCH_COMMANDS = [
  replaceInFiles,
  ...[...MATCH_SWITCHES, ...FIELD_SWITCHES].map(({ command }) => command),
  previewReplace,
];
