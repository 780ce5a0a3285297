<script lang="ts">
  import { Equal, FileX } from '@lucide/svelte';
  import { hexRows } from '../../core/compare/bytes';
  import { compareFile } from '../../core/registry/compare';
  import type { Pair } from '../../core/compare/comparison';
  import { compareTokens } from '../../core/compare/lines';
  import { isSameFile } from '../../core/registry/merge';
  import { nameOf } from '../../core/paths';
  import type { Problem } from '../../core/problem';
  import { problemsIn, useApp } from '../state/app.svelte';
  import Empty from '../ui/Empty.svelte';
  import FileIcon from '../ui/FileIcon.svelte';
  import ProblemList from '../ui/lists/ProblemList.svelte';
  import Switcher from '../ui/fields/Switcher.svelte';
  import type { Shown } from './comparison';
  import Lanes from '../games/rivals/ReplayComparison.svelte';
  import SideBySide from './SideBySide.svelte';
  import Wipe from './Wipe.svelte';

  const TITLES = { lines: 'Side by side', picture: 'Picture', path: 'Track', replay: 'Lanes', mesh: 'Faces' };

  const { shown, path, revision }: { shown: Shown; path: string; revision: number | undefined } = $props();
  const app = useApp();
  const { comparing, sides } = $derived(shown);

  let versions = $state.raw<Pair<Uint8Array>>();
  let problems = $state.raw<readonly Problem[]>([]);
  let way = $state<'meaning' | 'tokens' | 'bytes'>('meaning');

  const isSame = $derived(versions !== undefined && isSameFile(versions.before, versions.after));
  const comparison = $derived(versions && !isSame ? compareFile(path, versions) : undefined);
  const own = $derived(comparison?.view);
  const ways = $derived([
    ...(own || comparison?.isAlike ? [['meaning', own ? TITLES[own.kind] : 'Meaning'] as const] : []),
    ...(own?.kind === 'path' ? [['tokens', 'Tokens'] as const] : []),
    ['bytes', 'Bytes'] as const,
  ]);
  const view = $derived.by(() => {
    if (!versions || !comparison) return undefined;
    if (way === 'tokens') return compareTokens(path, versions).view;
    return way === 'bytes' || ways.length === 1 ? hexRows(versions) : own;
  });
  const summary = $derived.by(() => {
    if (!comparison) return '';
    return versions?.before ? (versions.after ? comparison.summary : 'Removed') : 'Added';
  });
  const isOpenable = $derived(comparing.kind !== 'disk' && app.workspace?.isFile(path));

  $effect(() => {
    const asked = revision;
    app.client.inTurn('compared', { comparing, path }).then(
      (answer) => asked === revision && (versions = answer),
      (thrown: unknown) => (problems = problemsIn(thrown)),
    );
  });
</script>

<header>
  <FileIcon {path} />
  <strong title={path}>{nameOf(path)}</strong>
  <p class="muted truncate" role="status" title={summary}>{summary}</p>
  {#if ways.length > 1}
    <Switcher label="Show as" options={ways} value={way} onchange={(chosen: typeof way) => (way = chosen)} />
  {/if}
  {#if isOpenable}
    <button type="button" class="button small" onclick={() => app.workspace?.openFile(path)}>Open</button>
  {/if}
</header>

{#if problems.length > 0}
  <Empty icon={FileX} title="This file cannot be compared"><ProblemList {problems} /></Empty>
{:else if isSame}
  <Empty icon={Equal} title="Nothing differs" text="The file is the same on both sides." />
{:else if view?.kind === 'lines'}
  {#key way}<SideBySide {view} {sides} />{/key}
{:else if view?.kind === 'picture'}
  <Wipe {view} {sides} />
{:else if view?.kind === 'replay'}
  <Lanes {view} {sides} />
{:else if view}
  {#await import('./Overlay.svelte') then { default: Overlay }}
    <Overlay {view} {shown} {path} />
  {/await}
{:else if comparison}
  <Empty icon={Equal} title={comparison.summary} text="The game reads the two alike." />
{/if}

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    height: var(--bar);
    padding: 0 8px 0 14px;
    border-bottom: 1px solid var(--border);
  }

  strong {
    font-weight: 600;
    white-space: nowrap;
  }

  p {
    flex: 1;
  }
</style>
