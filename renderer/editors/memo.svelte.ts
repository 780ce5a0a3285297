import type { Request } from '../../core/api';
import { latestOnly } from '../../core/queue';
import type { App } from '../state/app.svelte';
import type { Workspace } from '../state/workspace.svelte';

type Memo = Request<'saveMemo'>['memo'];

/** Has the project keep what an editor wants to find again. `load` is told what it has, and later changes are saved. */
export function keepMemo(
  { id: source }: Workspace,
  app: App,
  path: string,
  current: () => Memo,
  load: (memo: unknown) => void,
): { readonly isLoaded: boolean } {
  const state = $state({ isLoaded: false });
  const save = latestOnly((memo: Memo) =>
    app.attempt('The view could not be saved', () => app.client.call('saveMemo', { source, path, memo })),
  );
  void app.attempt('The view could not be read', async () => {
    load(await app.client.call('memo', { path }));
    state.isLoaded = true;
  });
  $effect(() => {
    if (state.isLoaded) save(current());
  });
  return state;
}
