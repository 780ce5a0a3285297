<script lang="ts">
  import { withoutGroup } from '../../../../../core/games/raiders/editor/monsters';
  import {
    exitsOf,
    type MonsterGroup,
    monsterGroupsOf,
  } from '../../../../../core/games/raiders/terrain/encodings';
  import { formatPosition, positionOf } from '../../../../../core/games/raiders/terrain/grid';
  import { plural } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import JumpList from '../../../../ui/lists/JumpList.svelte';
  import { newMonsterGroup } from '../commands';
  import type { LevelSession } from '../session';

  const { session }: { session: LevelSession } = $props();
  const { grid, entry, types } = $derived(session.mission);
  const creature = $derived(types.named(entry?.value('EmergeCreature') ?? 'RockMonster').title);

  function itemOf(each: MonsterGroup) {
    const [{ group, cells }, trigger] = [each, each.cells.get(0)];
    return {
      label: `Group ${group + 1}`,
      detail: `${trigger === undefined ? 'no trigger' : formatPosition(positionOf(grid, trigger))} · ${plural(exitsOf(each).length, 'exit')}`,
      isCurrent: group === session.monsterGroup,
      run() {
        session.monsterGroup = group;
        session.showCells([...cells.values()]);
      },
      remove: () => session.change('Remove a monster group', () => ({ grid: withoutGroup(grid, group) })),
    };
  }
</script>

<Facts title="Monsters" facts={[{ label: 'Creature', value: creature }]}>
  <p class="muted small">
    When a raider or a vehicle steps on a trigger, a creature comes out of the first of its exits that is a
    straight wall beside dry floor.
  </p>
  <div class="fields">
    <CommandButton command={newMonsterGroup} look="small" />
  </div>
</Facts>
<JumpList title="Groups" items={monsterGroupsOf(grid).map(itemOf)} />
