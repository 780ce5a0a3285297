<script lang="ts">
  // Lists the files that several mods change, with a choice of mod wherever the changes clash.
  import { clashGroupsOf, disputesIn } from '../../core/mods/conflicts';
  import type { Overlap } from '../../core/mods/record';
  import { nameOf, parentOf } from '../../core/paths';
  import { listOf, plural } from '../../core/units';
  import SeverityIcon from '../ui/SeverityIcon.svelte';

  interface Props {
    overlaps: readonly Overlap[];
    onchoose: (path: string, mod: string) => unknown;
  }

  const { overlaps, onchoose }: Props = $props();
  const clashesFirst = $derived(overlaps.toSorted((a, b) => Math.sign(b.clashes) - Math.sign(a.clashes)));
</script>

<ul>
  {#each clashesFirst as overlap (overlap.path)}
    {const { path, mods, clashes } = $derived(overlap)}
    <!-- Sorted by name, so that making a choice does not reorder the list. -->
    {const contests = $derived(
      clashGroupsOf(overlap).toSorted((a, b) => a.mods.join().localeCompare(b.mods.join())),
    )}
    {const others = $derived(mods.filter((name) => !contests.some((contest) => contest.mods.includes(name))))}
    <li>
      <SeverityIcon severity={clashes > 0 ? 'warning' : 'note'} />
      <div>
        <p title={path}>
          <strong>{nameOf(path)}</strong> <span class="muted">{nameOf(parentOf(path))}</span>
        </p>
        {#if clashes === 0}
          <p class="muted">The changes of {listOf(mods, 'and')} are merged.</p>
        {/if}
        {#each contests as contest (JSON.stringify(contest.mods))}
          {const parties = $derived(listOf(contest.mods, 'and'))}
          <p class="muted">{parties} clash in {plural(contest.clashes, 'place')}.</p>
          {#each disputesIn(overlap, contest) as { where, earlier, later, mod, against }, index (index)}
            <p class="small">
              <span class="muted">In {where}, {against.join(' or ')} has</span> <code>{earlier}</code>
              <span class="muted">and {mod} has</span> <code>{later}</code>
            </p>
          {/each}
          <label class="choice">
            <span>Winner</span>
            <select
              aria-label="Winner in {nameOf(path)}{contests.length > 1 ? ` between ${parties}` : ''}"
              value={contest.winner}
              onchange={({ currentTarget }) => onchoose(path, currentTarget.value)}
            >
              {#each contest.mods as name (name)}<option>{name}</option>{/each}
            </select>
          </label>
        {/each}
        {#if clashes > 0 && others.length > 0}
          <p class="muted">The changes of {listOf(others, 'and')} are merged.</p>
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
