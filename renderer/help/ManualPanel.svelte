<script lang="ts">
  // The manual stays beside the editors, so that a recipe can be followed while it is read.
  import { ArrowLeft, House, Maximize2, Minimize2, Search, X } from '@lucide/svelte';
  import { on } from 'svelte/events';
  import { CONTENTS, PROBLEMS, splitLink } from '../../core/manual/links';
  import { useApp } from '../state/app.svelte';
  import Empty from '../ui/Empty.svelte';
  import Excerpt from '../ui/Excerpt.svelte';
  import { focusEditor } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Panel from '../ui/Panel.svelte';
  import { MANUAL } from './manual-files';
  import ManualPage from './ManualPage.svelte';

  const app = useApp();
  const { manual } = app;
  const place = $derived(manual.place ?? { link: CONTENTS });
  const query = $derived('query' in place ? place.query : '');
  const hits = $derived(query.trim() === '' ? [] : MANUAL.search(query));

  let field = $state<HTMLInputElement>();

  function close(): void {
    manual.close();
    focusEditor(app.workspace?.editor);
  }

  function openFirst({ key }: KeyboardEvent): void {
    if (key === 'Enter' && hits[0]) manual.show({ link: hits[0].link });
  }

  // Before the page is laid out, or a jump to a heading would be measured at no width.
  $effect.pre(() => {
    const { classList } = document.documentElement;
    classList.toggle('has-manual', !manual.isWide);
    return () => classList.remove('has-manual');
  });

  /** A page takes the focus, so that the arrow keys scroll it. */
  function takeFocus(body: HTMLElement): void {
    ('query' in place ? field : body)?.focus({ preventScroll: true });
  }

  function keepScroll(body: HTMLElement): () => void {
    const shown = place;
    body.scrollTop = manual.scrolled.get(shown) ?? body.scrollTop;
    return on(body, 'scroll', () => manual.scrolled.set(shown, body.scrollTop));
  }
</script>

<div
  class={['manual', { wide: manual.isWide }]}
  role="presentation"
  data-own-keys
  onkeydown={({ key }) => key === 'Escape' && close()}
>
  <Panel title="Manual">
    {#snippet actions()}
      <IconButton
        icon={ArrowLeft}
        label="Back"
        repeats
        disabled={!manual.canGoBack}
        onclick={() => manual.goBack()}
      />
      <IconButton icon={House} label="Contents" onclick={() => manual.show({ link: CONTENTS })} />
      <IconButton
        icon={manual.isWide ? Minimize2 : Maximize2}
        label={manual.isWide ? 'Show beside the editor' : 'Fill the window'}
        onclick={() => (manual.isWide = !manual.isWide)}
      />
      <IconButton icon={X} label="Close the manual" onclick={close} />
    {/snippet}
    <div class="query">
      <input
        type="text"
        aria-label="Search the manual"
        placeholder="Search the manual"
        bind:this={field}
        value={query}
        oninput={({ currentTarget }) => manual.show({ query: currentTarget.value })}
        onkeydown={openFirst}
      />
    </div>
    {#key place}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <article class="panel-list" tabindex="0" {@attach takeFocus} {@attach keepScroll}>
        {#if 'link' in place}
          {const { page, anchor } = $derived(splitLink(place.link))}
          <ManualPage {page} {anchor} sections={MANUAL.sections(page)} />
        {:else if 'code' in place}
          <ManualPage page={PROBLEMS} sections={MANUAL.problemSections(place.code)} />
        {:else if hits.length > 0}
          <ul aria-label="Pages found">
            {#each hits as { link, title, page, excerpt, span } (link)}
              <li>
                <button type="button" class="list-row" onclick={() => manual.show({ link })}>
                  <span><strong>{title}</strong> <small class="muted">{page}</small></span>
                  <small class="muted"><Excerpt text={excerpt} {span} /></small>
                </button>
              </li>
            {/each}
          </ul>
        {:else if query.trim() === ''}
          <Empty
            icon={Search}
            title="Search every page"
            text="Type a job or a word, such as texture, undo or bots."
          />
        {:else}
          <Empty
            icon={Search}
            title="Nothing matches"
            text="Try fewer words, or look through the contents."
          />
        {/if}
      </article>
    {/key}
  </Panel>
</div>

<style>
  .manual {
    --picture-cursor: zoom-in;

    /* It is above a dialog's overlay, and takes the pointer there, so that it can still be read and scrolled. */
    z-index: 11;
    flex: 0 0 var(--manual);
    pointer-events: auto;
    min-width: 0;
    border-left: 1px solid var(--border-strong);
  }

  .wide {
    --picture-cursor: zoom-out;

    position: absolute;
    inset: 0;
    z-index: 4;
    border: 0;
  }

  .query,
  ul {
    width: 100%;
    max-width: 860px;
    margin: 0 auto;
  }

  .query {
    padding: 0 16px 8px;
  }

  li button {
    display: grid;
    width: 100%;
    padding: 6px 16px;
  }

  small {
    font-size: 12px;
  }
</style>
