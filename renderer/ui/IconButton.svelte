<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    icon: LucideIcon;
    label: string;
    /** Makes it a toggle button. */
    isPressed?: boolean;
    /** Marks a button that is meant to be repeated, so that a double click counts as two clicks. */
    repeats?: boolean;
    isSmall?: boolean;
    disabled?: boolean;
    onclick: (event: MouseEvent) => unknown;
  }

  const { icon: Icon, label, isPressed, repeats, isSmall, disabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class={['button icon', { small: isSmall }]}
  aria-label={label}
  title={label}
  aria-pressed={isPressed}
  data-repeats={repeats}
  {disabled}
  {onclick}
>
  <Icon size={isSmall ? 14 : 16} />
</button>
