<script lang="ts">
  interface Props {
    label: string;
    /** Undefined if this language's table has fewer rows than another's. */
    text: string | undefined;
    isLocked: boolean;
    /** Returns whether the text was accepted. */
    ontype: (text: string) => boolean;
    onleave: (rowStep: number) => unknown;
  }

  const { label, text, isLocked, ontype, onleave }: Props = $props();

  function handleInput({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void {
    if (!ontype(field.value)) field.value = text ?? '';
  }

  function handleKeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { value, selectionStart } = event.currentTarget;
    const isOnFirstLine = !value.slice(0, selectionStart).includes('\n');
    const isOnLastLine = !value.includes('\n', selectionStart);
    const goesUp = event.key === 'ArrowUp' && isOnFirstLine;
    const goesDown = event.key === 'Enter' || (event.key === 'ArrowDown' && isOnLastLine);
    if (event.shiftKey || event.isComposing || !(goesUp || goesDown)) return;
    event.preventDefault();
    onleave(goesUp ? -1 : 1);
  }
</script>

<div role="cell">
  <textarea
    aria-label={label}
    placeholder={text === undefined ? 'Missing from this table' : ''}
    rows="1"
    spellcheck="false"
    data-project-history
    readonly={isLocked}
    value={text ?? ''}
    oninput={handleInput}
    onkeydown={handleKeydown}></textarea>
</div>

<style>
  div {
    display: grid;
    border-left: 1px solid var(--border);
  }

  textarea {
    padding: 4px 8px;
    border: 0;
    background: none;
    resize: none;
    field-sizing: content;
  }

  textarea:focus {
    background: var(--surface);
  }
</style>
