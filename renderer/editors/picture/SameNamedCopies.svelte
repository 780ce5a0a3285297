<script lang="ts">
  // Games keep copies of one picture in many folders. Once it is changed, this offers to change those too.
  import { sameBytes } from '../../../core/binary/byte-source';
  import { foldCase, isInside, nameOf } from '../../../core/paths';
  import { archiveAround } from '../../../core/source/explorer';
  import { plural } from '../../../core/units';
  import { edit } from '../../commands/edit';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Facts from '../../ui/Facts.svelte';

  const { path }: { path: string } = $props();
  const [app, workspace] = [useApp(), useWorkspace()];

  /** The copies that differ from the picture. */
  let stale = $state.raw<readonly string[]>([]);

  const revision = $derived(workspace.source.revision);
  const copies = $derived.by(() => {
    if (workspace.marks.changes.get(path)?.kind !== 'modified') return [];
    const [name, archive] = [foldCase(nameOf(path)), archiveAround(workspace.tree, path) ?? ''];
    const top = isInside(path, archive) ? archive : '';
    const isCopy = (other: string): boolean =>
      other !== path && isInside(other, top) && foldCase(nameOf(other)) === name;
    return workspace.tree.files.map((file) => file.path).filter(isCopy);
  });

  async function findStale(paths: readonly string[]): Promise<string[]> {
    const [own, ...others] = await Promise.all(paths.map((each) => app.client.readQueued(each)));
    return paths.slice(1).filter((_, index) => own && others[index] && !sameBytes(own, others[index]));
  }

  async function replace(): Promise<void> {
    const [paths, name] = [stale, nameOf(path)];
    const title = `Replace ${plural(paths.length, 'other copy', 'other copies')} of ${name}?`;
    const text = 'They have the same name, but may have been other pictures. Undo puts them all back.';
    if (
      !(await app.dialogs.ask({
        title,
        text,
        files: paths.map((each) => workspace.shortPath(each)),
        action: 'Replace',
      }))
    )
      return;
    const bytes = await app.client.readQueued(path);
    await edit(app, {
      kind: 'put',
      label: `Replace the copies of ${name}`,
      files: paths.map((each) => ({ path: each, bytes })),
    });
  }

  $effect(() => {
    const requested = revision;
    // A copy that cannot be read is reported by its own tab.
    const finding = copies.length > 0 ? findStale([path, ...copies]).catch(() => []) : Promise.resolve([]);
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
      <button
        type="button"
        class="button small primary"
        onclick={() => app.attempt('Nothing was replaced', replace)}
      >
        Replace {stale.length === 1 ? 'it' : 'them'} too…
      </button>
    </div>
  </Facts>
{/if}
