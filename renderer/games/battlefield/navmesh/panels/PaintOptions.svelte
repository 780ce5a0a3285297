<script lang="ts">
  import Facts from '../../../../ui/Facts.svelte';
  import type { NavmeshSession } from '../session';
  import Materials from './Materials.svelte';

  const { session }: { session: NavmeshSession } = $props();
</script>

<Facts title="Paint with">
  <Materials value={session.material} onchange={(material: number) => session.useMaterial(material)} />
</Facts>
