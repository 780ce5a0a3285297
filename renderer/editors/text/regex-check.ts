// CodeMirror's own search runs in the page, where a runaway regular expression could not be stopped.
import { type SearchQuery, setSearchQuery } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { Queue } from '../../../core/queue';
import { type App, problemsIn } from '../../state/app.svelte';

/** Holds a regular expression back until a worker has run it on the text in good time. */
export function regexCheck(app: App, view: () => EditorView): Extension {
  const checks = new Queue();
  let latest: SearchQuery | undefined;

  async function check(query: SearchQuery): Promise<void> {
    if (query !== latest) return;
    try {
      await app.client.call('tryRegex', { pattern: query.search, text: view().state.doc.toString() });
      if (query === latest) view().dispatch({ effects: setSearchQuery.of(query), filter: false });
    } catch (thrown) {
      const text = problemsIn(thrown).map(({ message, remedy }) => `${message} ${remedy}`);
      app.toasts.show({ text: text.join(' ') });
    }
  }

  return EditorState.transactionFilter.of((transaction) => {
    const query = transaction.effects.find((effect) => effect.is(setSearchQuery))?.value;
    latest = query ?? latest;
    if (!query?.regexp || !query.valid) return transaction;
    void checks.run(() => check(query));
    // Opening the panel brings a query too, and must still open it.
    return { effects: transaction.effects.filter(({ value }) => value !== query) };
  });
}
