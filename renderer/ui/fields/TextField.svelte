<script lang="ts">
  // A labelled text field that commits on Enter or when it loses the focus.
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
