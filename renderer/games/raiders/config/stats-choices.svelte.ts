import { memoize } from '../../../../core/memoize';
import type { Tab } from '../../../state/tabs.svelte';

class StatsChoices {
  filter = $state('');
  group = $state<string>();
}

/** They last as long as the tab, so a look at the text does not lose them. */
export const choicesOf = memoize<[Tab], StatsChoices>(() => new StatsChoices());
