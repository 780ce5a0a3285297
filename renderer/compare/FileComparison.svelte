<script lang="ts">
  import { Equal, FileX } from '@lucide/svelte';
  import { hexRows } from '../../core/compare/bytes';
  import { isKeysView, isLinesView, isPictureView, type Pair } from '../../core/compare/comparison';
  import { nameOf } from '../../core/paths';
  import type { Problem } from '../../core/problem';
  import { compareFile } from '../../core/registry/compare';
  import { type Formats, loadFormats } from '../../core/registry/formats';
  import { isSameFile } from '../../core/registry/merge';
  import { GAMES } from '../games';
  import { problemsIn, useApp } from '../state/app.svelte';
  import type { OpenComparison } from '../state/comparison';
  import Empty from '../ui/Empty.svelte';
  import Switcher from '../ui/fields/Switcher.svelte';
  import FileIcon from '../ui/FileIcon.svelte';
  import ProblemList from '../ui/lists/ProblemList.svelte';
  import KeyChanges from './KeyChanges.svelte';
  import SideBySide from './SideBySide.svelte';
  import Wipe from './Wipe.svelte';

  const VIEWERS = GAMES.flatMap(({ comparisons = [] }) => comparisons);
  const VIEW_TITLES: Partial<Record<string, string>> = { picture: 'Picture', keys: 'Keys' };

  const { shown, path, revision }: { shown: OpenComparison; path: string; revision: number | undefined } =
    $props();
  const app = useApp();
  const { comparing, sides } = $derived(shown);

  let formats = $state.raw<Formats>();
  let versions = $state.raw<Pair<Uint8Array>>();
  let problems = $state.raw<readonly Problem[]>([]);
  let mode = $state<'meaning' | 'text' | 'bytes'>('meaning');

  const isSame = $derived(versions !== undefined && isSameFile(versions.before, versions.after));
  const comparison = $derived(
    formats && versions && !isSame ? compareFile(formats, path, versions) : undefined,
  );
  const own = $derived(comparison?.view);
  const viewer = $derived(VIEWERS.find(({ kind }) => kind === own?.kind));
  const ownTitle = $derived(viewer?.title ?? VIEW_TITLES[own?.kind ?? ''] ?? 'Side by side');
  const modes = $derived([
    ...(own || comparison?.isAlike ? [['meaning', own ? ownTitle : 'Meaning'] as const] : []),
    ...(comparison?.asText ? [['text', comparison.asText.title] as const] : []),
    ['bytes', 'Bytes'] as const,
  ]);
  // An edit can turn a comparison of keys into one of lines, which has no second form.
  const shownMode = $derived(mode === 'text' && !comparison?.asText ? 'meaning' : mode);
  const view = $derived.by(() => {
    if (!versions || !comparison) return undefined;
    if (shownMode === 'text') return comparison.asText?.view;
    return mode === 'bytes' || modes.length === 1 ? hexRows(versions) : own;
  });
  const summary = $derived.by(() => {
    if (!comparison) return '';
    return versions?.before ? (versions.after ? comparison.summary : 'Removed') : 'Added';
  });
  const isOpenable = $derived(comparing.kind !== 'disk' && app.workspace?.isFile(path));

  void loadFormats().then((loaded) => (formats = loaded));

  $effect(() => {
    const requested = revision;
    app.client.enqueue('compared', { comparing, path }).then(
      (answer) => requested === revision && (versions = answer),
      (thrown: unknown) => (problems = problemsIn(thrown)),
    );
  });
</script>

<header class="hstack">
  <FileIcon {path} />
  <strong title={path}>{nameOf(path)}</strong>
  <p class="muted truncate grow" role="status" title={summary}>{summary}</p>
  {#if modes.length > 1}
    <Switcher
      label="Show as"
      options={modes}
      value={shownMode}
      onchange={(chosen: typeof mode) => (mode = chosen)}
    />
  {/if}
  {#if isOpenable}
    <button type="button" class="button small" onclick={() => app.workspace?.openFile(path)}>Open</button>
  {/if}
</header>

{#if problems.length > 0}
  <Empty icon={FileX} title="This file cannot be compared"><ProblemList {problems} /></Empty>
{:else if isSame}
  <Empty icon={Equal} title="Nothing differs" text="The file is the same on both sides." />
{:else if isLinesView(view)}
  {#key mode}<SideBySide {view} {sides} />{/key}
{:else if isKeysView(view)}
  <KeyChanges {view} {sides} />
{:else if isPictureView(view)}
  <Wipe {view} {sides} />
{:else if view && viewer}
  {#await viewer.load() then { default: Viewer }}
    <!-- The viewer was chosen by the view's kind. -->
    <Viewer view={view as never} {shown} {path} />
  {/await}
{:else if comparison}
  <Empty icon={Equal} title={comparison.summary} text="The game reads the two alike." />
{/if}

<style>
  header {
    flex: none;
    gap: 8px;
    height: var(--bar);
    padding: 0 8px 0 14px;
    border-bottom: 1px solid var(--border);
  }

  strong {
    white-space: nowrap;
  }
</style>
