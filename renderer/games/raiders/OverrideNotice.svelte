<script lang="ts">
  import { untrack } from 'svelte';
  import { RaidersGame } from '../../../core/games/raiders/game';
  import { LIMITS } from '../../../core/limits';
  import { isInside, nameOf } from '../../../core/paths';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Notice from '../../ui/Notice.svelte';

  /** The wait after an edit, so that typing is not slowed by comparing at every key. */
  const DEBOUNCE_MS = 800;

  const { path }: { path: string } = $props();
  const app = useApp();
  const workspace = useWorkspace();

  const isRaiders = $derived(workspace.source.game === 'raiders');
  const game = $derived(isRaiders ? new RaidersGame(workspace.names, '') : undefined);
  const overridingCopy = $derived(game?.overrideOf(path));
  const revision = $derived(workspace.source.revision);
  const patchWad = $derived(game?.patchWad);
  /** For a file of the patch WAD, the copy that Apply makes it from. */
  const madeFrom = $derived.by(() => {
    if (patchWad === undefined || !isInside(path, patchWad)) return undefined;
    const copies = game?.copiesOf(game.gamePathOf(path) ?? '') ?? [];
    return copies.find((copy) => copy !== path && workspace.overrideOf(copy) === undefined);
  });

  let compared = $state.raw<{ path: string; difference: string | undefined }>();
  const known = $derived(compared?.path === path ? compared : undefined);

  const layerOf = (file: string): string => file.split('/')[0] ?? '';

  async function compare(own: string, other: string): Promise<void> {
    if ([own, other].some((file) => (workspace.tree.byPath.get(file)?.size ?? 0) > LIMITS.parsedTextBytes))
      return;
    const [{ describeDifference }, here, there] = await Promise.all([
      import('../../../core/games/raiders/config-language/difference'),
      app.client.readQueued(own),
      app.client.readQueued(other),
    ]);
    if (own === path) compared = { path: own, difference: describeDifference(own, here, there) };
  }

  function showComparison(before: string): void {
    const sides = [layerOf(before), layerOf(path)] as const;
    const title = `${nameOf(path)} in ${sides.join(' and in ')}`;
    workspace.comparison = { title, sides, path, comparing: { kind: 'files', before, after: path } };
  }

  $effect(() => {
    const [own, other] = [path, overridingCopy];
    if (other === undefined || revision < 0) return;
    // A file that cannot be read says so in its own tab.
    const start = (): void => void compare(own, other).catch(() => undefined);
    const timer = setTimeout(start, untrack(() => known) ? DEBOUNCE_MS : 0);
    return () => clearTimeout(timer);
  });
</script>

{#if overridingCopy !== undefined}
  {const difference = $derived(known ? `${known.difference ?? 'The two are identical'}. ` : '')}
  <Notice
    text="The game reads the copy in {layerOf(
      overridingCopy,
    )}. {difference}If you change this one, Apply writes it to a patch WAD that overrides that copy."
    action={workspace.overrideOf(path) === undefined ? undefined : 'Open that copy'}
    onaction={() => workspace.openFile(overridingCopy)}
  >
    {#if known?.difference !== undefined}
      <button type="button" class="button small" onclick={() => showComparison(overridingCopy)}>
        Compare
      </button>
    {/if}
  </Notice>
{:else if madeFrom !== undefined}
  <Notice
    severity="warning"
    text="Apply makes this file from the copy in {layerOf(madeFrom)}, so changes made here will be lost."
    action="Open that copy"
    onaction={() => workspace.openFile(madeFrom)}
  />
{/if}
