<script lang="ts">
  import Facts from '../../../../ui/Facts.svelte';
  import type { NavmeshSession } from '../session';

  const { session }: { session: NavmeshSession } = $props();
  const { options, tool } = $derived(session);

  const TEXTS: Record<string, readonly [title: string, help: string]> = {
    cut: [
      'Cut an outline out',
      'The faces are cut exactly along your outline. Floors that the height filter hides are left alone.',
    ],
    split: [
      'Split an edge',
      'The new vertex can then be moved. Where the other mesh has no edge, its face is split.',
    ],
    extend: [
      'Extend from a border',
      'Each drag adds one face. End it on the next border vertex to close a notch. The other mesh grows from its own nearest border.',
    ],
  };
  const [title, help] = $derived(TEXTS[tool] ?? ['', '']);
</script>

<Facts {title}>
  <p class="muted small">{help}</p>
  {#if session.hasOtherMesh}
    <label class="choice">
      <input type="checkbox" bind:checked={options.editsBoth} /> On both meshes at once
    </label>
  {/if}
</Facts>
