<script lang="ts">
  import type { TreeEntry } from '../../core/source/explorer';
  import { iconFor } from './file-icon';

  const COLORS = { folder: 'var(--folder)', archive: 'var(--accent)', file: 'var(--text-muted)' };

  const { path, kind = 'file' }: { path: string; kind?: TreeEntry['kind'] } = $props();
  const Icon = $derived(iconFor(path, kind));
</script>

<Icon size={15} color={COLORS[kind]} />
