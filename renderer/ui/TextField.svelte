<script lang="ts">
  // A line of text that is taken on Enter, or when it is left.
  interface Props {
    label: string;
    value: string;
    onchange: (text: string) => void;
  }

  const { label, value, onchange }: Props = $props();

  function commit({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const typed = field.value;
    // What the edit makes of the text is shown, which may be the same as before.
    field.value = value;
    onchange(typed);
  }
</script>

<label class="field">
  <span class="muted truncate">{label}</span>
  <input type="text" spellcheck="false" {value} onchange={commit} />
</label>
