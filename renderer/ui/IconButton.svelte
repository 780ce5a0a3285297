<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    icon: LucideIcon;
    label: string;
    /** For a switch. */
    isPressed?: boolean;
    disabled?: boolean;
    onclick: () => unknown;
  }

  const { icon: Icon, label, isPressed, disabled = false, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button icon"
  aria-label={label}
  title={label}
  aria-pressed={isPressed}
  {disabled}
  {onclick}
>
  <Icon size={16} />
</button>
