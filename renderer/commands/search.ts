import { CaseSensitive, ListFilter, Regex, Replace, WholeWord } from '@lucide/svelte';
import { tick } from 'svelte';
import type { SearchForm } from '../state/search-form.svelte';
import { type Command, onSource } from './command';
import { showSearch } from './view';

type Switch = keyof Pick<
  SearchForm,
  'matchesCase' | 'isWholeWord' | 'isRegex' | 'showsFilter' | 'showsReplace'
>;

/** A switch that shows a field puts the focus in it. */
function switchCommand(name: Switch, id: string, title: string, icon: Command['icon'], key?: string) {
  const command = onSource({
    id,
    title,
    icon,
    keys: key === undefined ? [] : [key],
    async run({ search }, app) {
      search[name] = !search[name];
      await showSearch.run(app);
      await tick();
      if (!search.isEmpty) document.querySelector<HTMLElement>(`[data-shown-by="${name}"]`)?.focus();
    },
  });
  return { name, command };
}

export const MATCH_SWITCHES = [
  switchCommand('matchesCase', 'search-case', 'Search: match case', CaseSensitive),
  switchCommand('isWholeWord', 'search-word', 'Search: whole word', WholeWord),
  switchCommand('isRegex', 'search-regex', 'Search: regular expression', Regex),
];

export const FIELD_SWITCHES = [
  switchCommand('showsReplace', 'search-replace', 'Replace in files', Replace, '$mod+H'),
  switchCommand('showsFilter', 'search-filter', 'Search: filter files', ListFilter),
];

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
  ...[...MATCH_SWITCHES, ...FIELD_SWITCHES].map(({ command }) => command),
  previewReplace,
];
