<script lang="ts">
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    width?: number;
    /** Hides the heading and the buttons, for a palette whose field has the title as its placeholder. */
    isBare?: boolean;
    /** The label of the submit button. Without one, the dialog has only a Close button. */
    action?: string;
    /** For an optional action, such as Copy: its button gets the focus, and the other is labelled Close. */
    isOptional?: boolean;
    onclose: () => void;
    onsubmit?: () => void;
    children: Snippet;
    /** Extra buttons, before the standard ones. */
    buttons?: Snippet;
  }

  const {
    title,
    width = 460,
    isBare,
    action,
    isOptional,
    onclose,
    onsubmit,
    children,
    buttons,
  }: Props = $props();

  let form = $state<HTMLFormElement>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit?.();
  }

  /** Ctrl+Enter submits from a text area, where Enter alone starts a new line. */
  function press({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
    if (key === 'Enter' && (ctrlKey || metaKey) && target instanceof HTMLTextAreaElement)
      form?.requestSubmit();
  }

  function stayOpenForManual(event: PointerEvent): void {
    if (event.target instanceof Element && event.target.closest('[aria-label=Manual]'))
      event.preventDefault();
  }

  function focusFirst(event: Event): void {
    event.preventDefault();
    form?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }
</script>

<Dialog.Root open onOpenChange={onclose}>
  <Dialog.Portal>
    <Dialog.Overlay class="modal-overlay" />
    <Dialog.Content
      class="popup modal"
      style="width: {width}px"
      aria-label={title}
      onOpenAutoFocus={focusFirst}
      onInteractOutside={stayOpenForManual}
      onkeydown={press}
    >
      <form bind:this={form} class={{ bare: isBare }} onsubmit={submit}>
        {#if !isBare}<h2>{title}</h2>{/if}
        {@render children()}
        {#if !isBare}
          <footer>
            {@render buttons?.()}
            <button
              type="button"
              class="button"
              data-autofocus={isOptional ? undefined : ''}
              onclick={onclose}
            >
              {action && !isOptional ? 'Cancel' : 'Close'}
            </button>
            {#if action}<button type="submit" class="button primary" data-autofocus>{action}</button>{/if}
          </footer>
        {/if}
      </form>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.modal-overlay) {
    position: fixed;
    inset: 0;
    z-index: 10;
    background: light-dark(#00000026, #00000066);
  }

  :global(.modal) {
    position: fixed;
    top: 10vh;
    left: calc((100vw - var(--manual)) / 2);
    max-width: calc(100vw - var(--manual) - 32px);
    translate: -50% 0;
  }

  form {
    display: flex;
    flex-direction: column;
    gap: 12px;
    max-height: 82vh;
    padding: 18px 20px;
  }

  form.bare {
    gap: 6px;
    padding: 8px;
  }

  h2 {
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  footer {
    display: flex;
    justify-content: flex-end;
    gap: 8px;
    margin-top: 4px;
  }
</style>
