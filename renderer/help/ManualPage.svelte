<script lang="ts">
  import { renderSection } from '../../core/manual/render';
  import type { Section } from '../../core/manual/sections';
  import { useApp } from '../state/app.svelte';
  import { PICTURES } from './manual-files';

  interface Props {
    /** The path that the sections' links start from. */
    page: string;
    sections: readonly Section[];
    anchor?: string;
  }

  const { page, sections, anchor }: Props = $props();
  const { manual } = useApp();

  function follow(event: MouseEvent): void {
    const target = event.target instanceof Element ? event.target : undefined;
    const link = target?.closest<HTMLElement>('[data-link]')?.dataset.link;
    event.preventDefault();
    if (link !== undefined) manual.show({ link });
    else if (target?.matches('img')) manual.isWide = !manual.isWide;
  }
</script>

<div
  class="page selectable"
  role="presentation"
  onclick={follow}
  onauxclick={(event) => event.preventDefault()}
>
  {#each sections as section (section)}
    <!-- The panel's own title is the second level. -->
    <svelte:element
      this={`h${Math.min(6, section.depth + 2)}`}
      {@attach section.anchor === anchor && ((heading: Element) => heading.scrollIntoView())}
    >
      {section.title}
    </svelte:element>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the text is our own, built in, and HTML in it is escaped -->
    {@html renderSection(page, section, (path) => PICTURES.get(path))}
  {/each}
</div>

<style>
  .page {
    max-width: 860px;
    margin: 0 auto;
    padding: 0 16px 40px;
    font-size: 13.5px;
    line-height: 1.55;
    overflow-wrap: break-word;
  }

  .page :global {
    h3,
    h4,
    h5,
    h6 {
      margin: 12px 0 0;
      padding-top: 10px;
      font-size: 13.5px;
      font-weight: 600;
      line-height: 1.3;
    }

    h3 {
      margin-top: 4px;
      font-size: 20px;
    }

    h4 {
      font-size: 16px;
    }

    :is(p, ul, ol, pre, table) {
      margin: 8px 0;
    }

    :is(ul, ol) {
      padding-left: 24px;
      list-style: revert;
    }

    li + li {
      margin-top: 6px;
    }

    a {
      color: var(--accent);
    }

    code {
      padding: 1px 3px;
      border-radius: 4px;
      background: var(--hover);
      font: 12px var(--font-mono);
      font-variant-ligatures: none;
    }

    pre {
      padding: 8px 10px;
      overflow-x: auto;
      border-radius: var(--radius);
      background: var(--hover);

      code {
        padding: 0;
        background: none;
      }
    }

    /* Its size is known before it loads, so that a jump to a heading below it stays there. */
    img {
      width: 100%;
      aspect-ratio: auto 1360 / 820;
      border: 1px solid var(--border);
      border-radius: var(--radius);
      cursor: var(--picture-cursor);
    }

    table {
      display: block;
      overflow-x: auto;
      border-collapse: collapse;
      font-size: 12.5px;
    }

    :is(th, td) {
      padding: 4px 10px 4px 0;
      border-bottom: 1px solid var(--border);
      text-align: left;
      vertical-align: top;
    }
  }
</style>
