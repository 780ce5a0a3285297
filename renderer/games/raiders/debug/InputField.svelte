<script lang="ts">
  import type { InputField } from '../../../../core/games/raiders/nerp/debug/inputs';
  import { getterText, parseInput } from '../../../../core/games/raiders/nerp/run/scenario';
  import { valueOrProblems } from '../../../../core/problem';
  import { hex } from '../../../../core/units';
  import { useApp } from '../../../state/app.svelte';
  import LiveInput from '../../../ui/fields/LiveInput.svelte';
  import type { DebugSession } from './session.svelte';

  interface Props {
    session: DebugSession;
    field: InputField;
    label?: string;
    isHex: boolean;
  }

  const { session, field, label = getterText(field), isHex }: Props = $props();
  const app = useApp();

  const value = $derived(session.moment?.world.peek(field.getter, field.pointer) ?? 0);
  const hasChanged = $derived(value !== session.moment?.before.peek(field.getter, field.pointer));
  const text = $derived(isHex ? hex(value) : String(value | 0));

  function set(typed: string): void {
    const { value: input, problems } = valueOrProblems(() =>
      parseInput({ file: '' }, getterText(field), typed.trim()),
    );
    if (input) session.setInput(input);
    else app.toasts.show({ text: problems.map(({ message, remedy }) => `${message} ${remedy}`).join(' ') });
  }
</script>

<label title={field.getter.description}>
  <span class="truncate">{label}</span>
  <LiveInput class={{ changed: hasChanged, wide: isHex }} value={text} oncommit={set} />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    font-size: 12px;
  }

  label :global(input) {
    flex: none;
    width: 58px;
    height: 22px;
    padding: 0 5px;
    font: 12px var(--font-mono);
    text-align: right;
  }

  label :global(input.wide) {
    width: 86px;
  }

  label :global(input.changed) {
    border-color: var(--accent);
    background: var(--selection);
  }
</style>
