<script lang="ts">
  // Where a new mission goes in the menu, and what that does to saved games.
  import type { Placement } from '../../../../core/games/raiders/menu/menu-edits';
  import { type Menu, type Screen, screenOf } from '../../../../core/games/raiders/menu/menu-tree';
  import SelectField from '../../../ui/fields/SelectField.svelte';
  import { levelOptions } from './open-game';

  type Where = Screen | 'replace';

  const {
    menu,
    placement,
    onchange,
  }: { menu: Menu; placement: Placement; onchange: (placement: Placement) => void } = $props();

  const PLACES = [
    ['missions', 'Missions screen', 'Blanks saved games'],
    ['replace', 'In place of a mission', 'Keeps saved games'],
    ['training', 'Training screen', 'Keeps saved games'],
  ] as const;

  const where = $derived.by((): Where => {
    if (placement.kind === 'open') return placement.screen;
    return placement.kind === 'replace' ? 'replace' : (screenOf(menu, placement.level) ?? 'missions');
  });
  const screen = $derived(where === 'replace' ? 'missions' : where);
  const levels = $derived(levelOptions(menu[screen].shown.map(({ level }) => level)));
  const level = $derived(placement.kind === 'open' ? '' : placement.level);
  const last = $derived(menu.missions.shown.at(-1)?.level.name);

  const choosePlace = (to: Where): void =>
    onchange(to === 'replace' ? { kind: to, level: last ?? '', isOpen: true } : { kind: 'open', screen: to });

  function chooseLevel(name: string): void {
    if (name === '') onchange({ kind: 'open', screen });
    else
      onchange(placement.kind === 'replace' ? { ...placement, level: name } : { kind: 'after', level: name });
  }
</script>

<div class="places" role="radiogroup" aria-label="Where it goes">
  {#each PLACES as [id, title, effect] (id)}
    <label class="radio-card">
      <input
        type="radio"
        name="place"
        checked={where === id}
        disabled={id === 'replace' && last === undefined}
        onchange={() => choosePlace(id)}
      />
      <strong>{title}</strong>
      <span class={{ blanks: id === 'missions', muted: where !== id }}>{effect}</span>
    </label>
  {/each}
</div>
<div class="fields">
  <SelectField
    label={where === 'replace' ? 'Takes the place of' : 'Unlocked by'}
    options={where === 'replace' ? levels : [['', 'Nothing: it is open from the start'], ...levels]}
    value={level}
    onchange={chooseLevel}
  />
  {#if placement.kind === 'replace'}
    <label class="choice">
      <input
        type="checkbox"
        checked={placement.isOpen}
        onchange={({ currentTarget }) => onchange({ ...placement, isOpen: currentTarget.checked })}
      />
      Open from the start
    </label>
  {/if}
</div>

<style>
  .places {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 6px;
  }

  .choice {
    height: 24px;
  }

  .radio-card {
    padding: 6px 8px;
    white-space: nowrap;
  }

  span {
    font-size: 11px;
  }

  .blanks {
    color: var(--warning);
  }
</style>
