<script lang="ts">
  import { untrack } from 'svelte';
  import { problemsIn } from '../state/app.svelte';
  import type { Prompt } from '../state/dialogs.svelte';
  import Modal from '../ui/Modal.svelte';

  const { prompt, onclose }: { prompt: Prompt; onclose: () => void } = $props();

  let text = $state(untrack(() => prompt.initial ?? ''));
  let errorText = $state('');
  let isSubmitting = false;

  async function submit(): Promise<void> {
    // The dialog stays open while the work is done, so Enter can be pressed again.
    if (isSubmitting) return;
    isSubmitting = true;
    try {
      await prompt.submit(text);
      onclose();
    } catch (thrown) {
      errorText = problemsIn(thrown)
        .map(({ message, remedy }) => `${message} ${remedy}`)
        .join(' ');
    } finally {
      isSubmitting = false;
    }
  }

  /** Selects the name without its extension, as file managers do. */
  function selectStem({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const dot = text.lastIndexOf('.');
    currentTarget.setSelectionRange(0, dot > 0 ? dot : text.length);
  }
</script>

<Modal title={prompt.title} width={420} action={prompt.action} {onclose} onsubmit={() => void submit()}>
  <input
    type="text"
    aria-label={prompt.label}
    placeholder={prompt.label}
    aria-invalid={errorText !== ''}
    spellcheck="false"
    autocomplete="off"
    data-autofocus
    bind:value={text}
    oninput={() => (errorText = '')}
    onfocus={selectStem}
  />
  {#if errorText}
    <p role="alert" class="error-text">{errorText}</p>
  {:else if prompt.hint}
    <p class="muted">{prompt.hint}</p>
  {/if}
</Modal>
