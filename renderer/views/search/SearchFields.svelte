<script lang="ts">
  import { execute } from '../../commands/command';
  import CommandButton from '../../commands/CommandButton.svelte';
  import { MATCH_SWITCHES, previewReplace } from '../../commands/search';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';

  /** `onkeydown` gets the keys that are pressed in the query. */
  const { onkeydown }: { onkeydown: (event: KeyboardEvent) => void } = $props();
  const app = useApp();
  const { search } = useWorkspace();
  const FIELD = { type: 'text', spellcheck: false, maxlength: 1000 };
</script>

<div class="query">
  <input
    {...FIELD}
    aria-label="Search names and contents"
    placeholder={search.isRegex ? 'A pattern' : 'A name, text or number'}
    class="text"
    data-scope="search"
    bind:value={search.text}
    onfocus={({ currentTarget }) => currentTarget.select()}
    {onkeydown}
  />
  {#if search.showsReplace}
    <div class="replace hstack">
      <input
        {...FIELD}
        aria-label="Replace with"
        placeholder={search.isRegex ? 'Replace with; $1 is a group' : 'Replace with'}
        data-shown-by="showsReplace"
        bind:value={search.replacement}
        onkeydown={({ key }) => key === 'Enter' && execute(app, previewReplace)}
      />
      <CommandButton command={previewReplace} look="plain" />
    </div>
  {/if}
  <!-- After the replacement, so that Tab goes there first. -->
  <div class="switches hstack">
    {#each MATCH_SWITCHES as { name, command } (name)}<CommandButton
        {command}
        isPressed={search[name]}
      />{/each}
  </div>
  {#if search.showsFilter}
    <input
      {...FIELD}
      aria-label="Files to search"
      placeholder="Files: *.cfg, Levels, !*.txt"
      data-shown-by="showsFilter"
      bind:value={search.files}
    />
  {/if}
</div>

<style>
  .query {
    position: relative;
    display: grid;
    gap: 6px;
  }

  .replace {
    flex-wrap: wrap;
    justify-content: flex-end;
  }

  .replace input {
    flex: 1 1 130px;
    width: 0;
  }

  .text {
    padding-right: 76px;
  }

  .switches {
    position: absolute;
    inset: 3px 3px auto auto;
    gap: 1px;
  }

  .switches :global(.button.icon) {
    width: 22px;
    height: 22px;
  }
</style>
