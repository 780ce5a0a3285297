<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Request } from '../../../core/api';
  import { LIMITS } from '../../../core/limits';
  import { truncateProblems } from '../../../core/problem';
  import { countOf, type ReplacedFile, type ReplacePreview } from '../../../core/edits/replace-text';
  import { lineNumberShown } from '../../../core/text/search';
  import { plural } from '../../../core/units';
  import { edit } from '../../commands/edit';
  import { NOT_REPLACED } from '../../commands/search';
  import { useApp } from '../../state/app.svelte';
  import FileChecklist from '../../ui/lists/FileChecklist.svelte';
  import ProblemList from '../../ui/lists/ProblemList.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Excerpt from '../../ui/Excerpt.svelte';

  interface Props {
    request: Request<'previewReplace'>;
    preview: ReplacePreview;
    onclose: () => void;
  }

  const { request, preview, onclose }: Props = $props();
  const app = useApp();
  const { files, skipped, warnings } = untrack(() => preview);

  /** A copy that the game does not read starts unticked. */
  const isUnread = (path: string): boolean =>
    (app.workspace?.overrideOf(path) ?? app.workspace?.enclosingExport(path)) !== undefined;
  const leftOut = new SvelteSet(files.map(({ path }) => path).filter(isUnread));
  const chosen = $derived(files.filter(({ path }) => !leftOut.has(path)));
  const action = $derived(
    chosen.length > 0 ? `Replace ${plural(countOf(chosen), 'match', 'matches')}` : undefined,
  );

  const remarkOn = ({ path, count }: ReplacedFile): string =>
    `${isUnread(path) ? 'not read by the game · ' : ''}${plural(count, 'match', 'matches')}`;

  function replace(): void {
    const paths = chosen.map(({ path }) => path);
    if (paths.length === 0) return;
    onclose();
    void app.attempt(NOT_REPLACED, () => edit(app, { kind: 'replaceText', ...request, paths }));
  }
</script>

<Modal
  title={`Replace "${request.search.text}" with "${request.replacement}"`}
  width={780}
  {action}
  {onclose}
  onsubmit={replace}
>
  {#if files.length === 0}
    <p>Nothing would change. Only what is inside files is replaced, and not their names.</p>
  {:else}
    <p class="muted">Untick a file to leave it as it is. One Undo takes the whole replacement back.</p>
    {const rows = files.reduce((total, { lines }) => total + 24 + 38 * lines.length, 30)}
    <FileChecklist {files} {leftOut} height="{Math.min(rows, 420)}px" {remarkOn}>
      {#snippet details({ path, lines }: ReplacedFile)}
        {#each lines as { line, before, after } (line)}
          <div class="line">
            <small class="muted">{lineNumberShown(path, line)}</small>
            <del class="truncate"><Excerpt {...before} context={40} /></del>
            <ins class="truncate"><Excerpt {...after} context={40} /></ins>
          </div>
        {/each}
        {#if lines.length === LIMITS.matchesInFile}<p class="muted small">
            Any further lines change too.
          </p>{/if}
      {/snippet}
    </FileChecklist>
  {/if}
  {#if warnings.length > 0}<div class="warnings"><ProblemList problems={warnings} /></div>{/if}
  {#if skipped.length > 0}
    <details open={files.length === 0}>
      <summary>{plural(skipped.length, 'file')} cannot be changed</summary>
      <ProblemList problems={truncateProblems(skipped)} />
    </details>
  {/if}
</Modal>

<style>
  .line {
    display: grid;
    grid-template-columns: 46px 1fr;
    gap: 0 10px;
    height: 38px;
    padding: 1px 8px 1px 0;
    font: 12px/18px var(--font-mono);
    font-variant-ligatures: none;
  }

  .line small {
    grid-row: span 2;
    text-align: right;
  }

  del,
  ins {
    text-decoration: none;
  }

  del {
    --mark: color-mix(in srgb, var(--error) 22%, transparent);
  }

  del::before {
    content: '− ';
  }

  ins {
    --mark: color-mix(in srgb, var(--added) 25%, transparent);
  }

  ins::before {
    content: '+ ';
  }

  p.small {
    padding-left: 56px;
  }

  .warnings,
  details {
    flex: none;
    max-height: 190px;
    overflow-y: auto;
  }

  summary {
    margin-bottom: 6px;
    color: var(--warning);
    cursor: pointer;
  }
</style>
