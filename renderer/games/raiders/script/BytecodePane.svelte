<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { SourceWord } from '../../../../core/games/raiders/nerp/compile';
  import { placeOf, trailOf } from '../../../../core/games/raiders/nerp/source-map';
  import { nameOf } from '../../../../core/paths';
  import { hexDigits } from '../../../../core/units';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import type { ScriptModel } from '../script-model.svelte';

  interface Props {
    model: ScriptModel;
    cursorLine: number;
    /** The word that runs next. */
    next: number | undefined;
  }

  const { model, cursorLine, next }: Props = $props();
  const workspace = useWorkspace();

  let list = $state<VListHandle>();
  const script = $derived(model.analysis?.script);

  const trail = ({ origin }: SourceWord): string =>
    trailOf(origin)
      .map(placeOf)
      .map(({ file, line, column }) => `${nameOf(file)}:${line}:${column}`)
      .join('\nfrom ');

  function show(index: number): void {
    if (index >= 0) list?.scrollToIndex(index, { align: 'center' });
  }

  $effect(() => show(model.lines.indexOf(cursorLine)));
  $effect(() => show(next ?? -1));
</script>

<section aria-label="Bytecode">
  <VList bind:this={list} data={[...(script?.map ?? [])]} itemSize={20}>
    {#snippet children(word: SourceWord, index: number)}
      <button
        type="button"
        class={{ lit: model.lines[index] === cursorLine, next: index === next }}
        title={trail(word)}
        onclick={() => workspace.openFile(model.path, { place: { line: model.lines[index] } })}
      >
        <span class="muted">{String(index).padStart(4)}</span>
        <span class="muted">{hexDigits(script?.program.words[index] ?? 0, 5)}</span>
        <span class="truncate">{word.text}</span>
      </button>
    {/snippet}
  </VList>
</section>

<style>
  section {
    flex: 0 0 34%;
    min-width: 0;
    border-left: 1px solid var(--border);
  }

  button {
    display: flex;
    gap: 8px;
    width: 100%;
    padding: 0 6px;
    font: 11.5px/20px var(--font-mono);
    font-variant-ligatures: none;
    white-space: pre;
  }

  .lit {
    background: var(--hover);
  }

  .next {
    background: var(--selection-strong);
  }
</style>
