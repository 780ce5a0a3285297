<script lang="ts">
  // The keys and files of the game that a change to the mods would alter.
  import type { FileEffect } from '../../core/mods/record';
  import { nameOf } from '../../core/paths';
  import { capitalize, formatNumber, plural } from '../../core/units';

  /** More would make the dialog slow to open. */
  const ROWS_SHOWN = 2000;

  const { effects }: { effects: readonly FileEffect[] } = $props();
  const edited = $derived(effects.filter(({ keys }) => keys));
  const byKind = $derived([
    ...Map.groupBy(
      effects.filter(({ keys }) => !keys),
      ({ kind }) => kind,
    ),
  ]);

  /** Splits a key from the block that it is in. */
  const partsOf = (key: string): [block: string, name: string] => {
    const at = key.lastIndexOf('\\');
    return [key.slice(0, Math.max(0, at)), key.slice(at + 1)];
  };
</script>

{#snippet more(count: number)}
  {#if count > ROWS_SHOWN}
    <p class="muted small">
      And {formatNumber(count - ROWS_SHOWN)} more, which "brickyard mod install --dry-run" lists.
    </p>
  {/if}
{/snippet}

{#each byKind as [kind, files] (kind)}
  <details open={kind === 'removed'}>
    <summary>{plural(files.length, 'file')} {kind}</summary>
    <ul class="small selectable" aria-label="{capitalize(kind)} files">
      {#each files.slice(0, ROWS_SHOWN) as { path } (path)}<li>{path}</li>{/each}
    </ul>
    {@render more(files.length)}
  </details>
{/each}
{#each edited as { path, keys = [] } (path)}
  {const blocks = $derived([...Map.groupBy(keys.slice(0, ROWS_SHOWN), ({ key }) => partsOf(key)[0])])}
  <details open>
    <summary title={path}>{plural(keys.length, 'key')} in {nameOf(path)}</summary>
    <table class="small selectable" aria-label="Keys that change in {nameOf(path)}">
      <thead class="muted"><tr><th>Key</th><th>Now</th><th>Afterwards</th></tr></thead>
      {#each blocks as [block, rows] (block)}
        <tbody>
          {#if block}<tr><th colspan="3" scope="rowgroup" class="block">{block}</th></tr>{/if}
          {#each rows as { key, before, after }, index (index)}
            <tr>
              <th scope="row">{partsOf(key)[1]}</th>
              <td class="muted">
                {#if before}<code>{before}</code>{:else}<em>not there</em>{/if}
              </td>
              <td>
                {#if after}<code>{after}</code>{:else}<em class="muted">removed</em>{/if}
              </td>
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
    {@render more(keys.length)}
  </details>
{/each}

<style>
  table,
  ul {
    margin: 4px 0 4px 14px;
    overflow-wrap: anywhere;
  }

  table {
    width: calc(100% - 14px);
    table-layout: fixed;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 1px 8px 1px 0;
    font-weight: normal;
    text-align: left;
    vertical-align: top;
  }

  th[scope='row'] {
    padding-left: 12px;
  }

  .block {
    padding-top: 5px;
    border-top: 1px solid var(--border);
    font-weight: 600;
  }

  code {
    font-family: var(--font-mono);
  }
</style>
