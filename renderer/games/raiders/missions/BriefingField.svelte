<script lang="ts">
  // Text that the game cannot take stays in the field, with the reason, so that it can be corrected.
  import { briefingError } from '../../../../core/games/raiders/settings/briefing';

  const { label, value, onchange }: { label: string; value: string; onchange: (text: string) => unknown } =
    $props();

  let text = $derived(value);
  const error = $derived(text === value ? undefined : briefingError(text));

  const commit = (): unknown => text !== value && error === undefined && onchange(text);
</script>

<label class="field">
  <span class="muted">{label}</span>
  <textarea aria-invalid={error !== undefined} bind:value={text} onblur={commit}></textarea>
</label>
{#if error}<p role="alert" class="small error-text">{error} It is not saved yet.</p>{/if}

<style>
  textarea {
    min-height: 44px;
    max-height: 180px;
    field-sizing: content;
    font-size: 12px;
  }
</style>
