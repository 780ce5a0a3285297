<script lang="ts">
  import type { Match } from '../../core/text/search';

  /** No more than `context` characters are shown before the match, so that it is in sight. */
  const { text, span, context = Infinity }: Pick<Match, 'text' | 'span'> & { context?: number } = $props();
  const [from, to] = $derived(span);
  const before = $derived(from > context ? `…${text.slice(from - context, from)}` : text.slice(0, from));
</script>

{before}<mark>{text.slice(from, to)}</mark>{text.slice(to)}

<style>
  mark {
    border-radius: 2px;
    background: var(--mark, var(--selection-strong));
    color: inherit;
  }
</style>
