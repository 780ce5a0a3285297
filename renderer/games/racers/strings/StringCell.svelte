<script lang="ts">
  interface Props {
    label: string;
    /** None where this language's table is shorter than another's. */
    text: string | undefined;
    isLocked: boolean;
    /** Says whether the text was taken. */
    ontype: (text: string) => boolean;
    onleave: (rowsOn: number) => unknown;
  }

  const { label, text, isLocked, ontype, onleave }: Props = $props();

  function type({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void {
    if (!ontype(field.value)) field.value = text ?? '';
  }

  function press(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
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
    placeholder={text === undefined ? 'None in this table' : ''}
    rows="1"
    spellcheck="false"
    data-project-history
    readonly={isLocked}
    value={text ?? ''}
    oninput={type}
    onkeydown={press}></textarea>
</div>

<style>
  div {
    display: grid;
    border-left: 1px solid var(--border);
  }

  textarea {
    min-width: 0;
    padding: 4px 8px;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    resize: none;
    field-sizing: content;
  }

  textarea:focus {
    background: var(--surface);
  }
</style>
