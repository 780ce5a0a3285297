<script lang="ts">
  // Once a picture is changed, this offers to change its copies too.
  import { nameOf } from '../../../core/paths';
  import { plural } from '../../../core/units';
  import type { Command } from '../../commands/command';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Facts from '../../ui/Facts.svelte';
  import { copiesOf, findStale } from './copies';

  const { path, command }: { path: string; command: Command } = $props();
  const [app, workspace] = [useApp(), useWorkspace()];

  /** The copies that differ from the picture. */
  let stale = $state.raw<readonly string[]>([]);

  const revision = $derived(workspace.source.revision);
  const copies = $derived(copiesOf(workspace, path));

  $effect(() => {
    const requested = revision;
    // A copy that cannot be read is reported by its own tab.
    const finding = findStale(app, path, copies).catch(() => []);
    void finding.then((found) => requested === revision && (stale = found));
  });
</script>

{#if stale.length > 0}
  <Facts title="Copies">
    <p>
      {plural(stale.length, 'other file')} called {nameOf(path)}
      {stale.length === 1 ? 'is' : 'are'} not like this one.
    </p>
    <div class="fields wrap">
      <CommandButton
        command={{ ...command, shortTitle: `Replace ${stale.length === 1 ? 'it' : 'them'} too…` }}
        look="primary small"
      />
    </div>
  </Facts>
{/if}
