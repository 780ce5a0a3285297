<script lang="ts">
  // A line of text that is taken on Enter, or when it is left.
  import LiveInput from './LiveInput.svelte';

  interface Props {
    label: string;
    value: string;
    onchange: (text: string) => void;
  }

  const { label, value, onchange }: Props = $props();
</script>

<label class="field">
  <span class="muted truncate">{label}</span>
  <LiveInput {value} selectsOnFocus={false} oncommit={onchange} />
</label>
