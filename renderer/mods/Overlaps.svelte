<script lang="ts">
  // The files that several mods change: merged, or with a choice of which wins.
  import type { Overlap } from '../../core/mods/record';
  import { nameOf, parentOf } from '../../core/paths';
  import { plural } from '../../core/units';
  import SeverityIcon from '../ui/SeverityIcon.svelte';

  interface Props {
    overlaps: readonly Overlap[];
    onchoose: (path: string, mod: string) => unknown;
  }

  const { overlaps, onchoose }: Props = $props();
  const clashesFirst = $derived(overlaps.toSorted((a, b) => Math.sign(b.clashes) - Math.sign(a.clashes)));
</script>

<ul>
  {#each clashesFirst as { path, mods, clashes, winner, disputes } (path)}
    <li>
      <SeverityIcon severity={clashes > 0 ? 'warning' : 'note'} />
      <div>
        <p title={path}>
          <strong>{nameOf(path)}</strong> <span class="muted">{nameOf(parentOf(path))}</span>
        </p>
        {#if clashes === 0}
          <p class="muted">The changes of {mods.join(' and ')} are merged.</p>
        {:else}
          <p class="muted">{mods.join(' and ')} clash in {plural(clashes, 'place')}.</p>
          {#each disputes as { where, earlier, later, mod }, index (index)}
            {const rivals = $derived(mods.filter((each) => each !== mod).join(' or '))}
            <p class="small">
              <span class="muted">In {where}, {rivals} has</span> <code>{earlier}</code>
              <span class="muted">and {mod} has</span> <code>{later}</code>
            </p>
          {/each}
          <label class="choice">
            <span>Winner</span>
            <select
              aria-label="Winner in {nameOf(path)}"
              value={winner}
              onchange={({ currentTarget }) => onchoose(path, currentTarget.value)}
            >
              {#each mods as name (name)}<option>{name}</option>{/each}
            </select>
          </label>
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
    padding-bottom: 12px;
    overflow-wrap: anywhere;
  }

  div {
    display: grid;
    gap: 4px;
  }

  strong {
    font-weight: 600;
  }

  code {
    font-family: var(--font-mono);
  }

  .choice {
    justify-content: flex-start;
  }

  .choice span {
    flex: none;
  }
</style>
