<script lang="ts">
  import { nameOf, parentOf } from '../../core/paths';
  import type { Place } from '../../core/problem';
  import { useWorkspace } from '../state/workspace.svelte';
  import JumpList from '../ui/lists/JumpList.svelte';

  const { title, files }: { title: string; files: readonly { file: string; place?: Place }[] } = $props();
  const workspace = useWorkspace();

  const items = $derived(
    files.map(({ file, place }) => ({
      label: nameOf(file),
      detail: nameOf(parentOf(workspace.shortPath(file))),
      run: () => workspace.openFile(file, { place }),
    })),
  );
</script>

<JumpList {title} {items} />
