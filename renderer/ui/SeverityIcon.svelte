<script lang="ts">
  import { CircleX, Info, TriangleAlert } from '@lucide/svelte';
  import type { Severity } from '../../core/problem';

  const LOOKS = {
    error: { Icon: CircleX, color: 'var(--error)' },
    warning: { Icon: TriangleAlert, color: 'var(--warning)' },
    note: { Icon: Info, color: 'var(--modified)' },
  };

  const { severity }: { severity: Severity } = $props();
  const { Icon, color } = $derived(LOOKS[severity]);
</script>

<Icon size={15} {color} role="img" aria-label={severity} />
