<script lang="ts" generics="Panel">
  // Chooses among an editor's panels, at the top of the inspector.
  import Switcher from './fields/Switcher.svelte';

  interface Props {
    options: readonly (readonly [Panel, string])[];
    value: Panel;
    onchange: (panel: Panel) => void;
  }

  const props: Props = $props();
</script>

<div><Switcher label="Panel" {...props} /></div>

<style>
  div {
    padding: 0 8px 8px;
  }

  /* Five panels fit in one row. */
  div :global(.button.small) {
    padding-inline: 5px;
  }
</style>
