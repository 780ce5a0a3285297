<script lang="ts">
  // A text field for a value that can change by itself. The text stops updating while the user is in the field.
  // Enter or leaving the field commits what was typed, and Escape discards it.
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { on } from 'svelte/events';
  import { useApp } from '../../state/app.svelte';
  import { RELEASE_FIELD } from './field-release';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: string;
    /** Returns an error message for invalid text, which is then not committed. */
    validate?: (text: string) => string | undefined;
    oncommit: (text: string) => unknown;
    selectsOnFocus?: boolean;
  }

  const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

  const { value, validate, oncommit, selectsOnFocus = true, ...attributes }: Props = $props();
  const { toasts } = useApp();

  let field = $state<HTMLInputElement>();
  /** Shown in place of the value. */
  let draft = $state<string>();
  let isEdited = false;

  const hold = (): unknown => (draft = field?.value);

  function reset(): void {
    [draft, isEdited] = [undefined, false];
    field?.setCustomValidity('');
  }

  function release(): void {
    if (!isEdited) reset();
  }

  /** Returns an error message if the text is invalid. */
  function commit(): string | undefined {
    const typed = isEdited ? (draft ?? value) : value;
    const errorText = typed === value ? undefined : validate?.(typed);
    if (errorText !== undefined) return errorText;
    reset();
    if (typed !== value) oncommit(typed);
    return undefined;
  }

  function submit(): void {
    field?.setCustomValidity(commit() ?? '');
    field?.reportValidity();
  }

  function enter(): void {
    hold();
    if (selectsOnFocus && !isEdited) field?.select();
  }

  function type(): void {
    hold();
    isEdited = true;
    field?.setCustomValidity('');
  }

  function press(event: KeyboardEvent): void {
    const { key, isComposing } = event;
    if (isComposing || MODIFIERS.includes(key)) return;
    // If the commit opens a dialog, the same Enter would go on to press its button.
    if (key === 'Enter') event.preventDefault();
    if (key === 'Enter') submit();
    else if (key === 'Escape') reset();
    else hold();
  }

  function leave(): void {
    const errorText = commit();
    // The browser's own message would take the focus back, and with it the editor's keys.
    if (errorText !== undefined) toasts.show({ text: `"${draft ?? ''}" was not used. ${errorText}` });
    reset();
  }

  // After Enter the field shows the value again, all selected, so that typing replaces it.
  $effect(() => {
    if (draft === undefined && field?.value === value && field === document.activeElement) field.select();
  });
</script>

<!-- A click on a map or a ruler may change the value without taking the focus. -->
<svelte:window onpointerdowncapture={({ target }: PointerEvent) => (target === field ? hold() : release())} />

<input
  {...attributes}
  bind:this={field}
  type="text"
  spellcheck="false"
  value={draft ?? value}
  onfocus={enter}
  oninput={type}
  onkeydown={press}
  onblur={leave}
  {@attach (element: HTMLInputElement) => on(element, RELEASE_FIELD, release)}
/>
