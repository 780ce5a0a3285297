<script lang="ts">
  import { recordObjectsOf } from '../../../../../core/games/raiders/mission/object-edits';
  import { isHiddenObject } from '../../../../../core/games/raiders/mission/mission';
  import {
    cellPositionOf,
    MAX_OBJECTS,
    type PlacedObject,
  } from '../../../../../core/games/raiders/mission/objects';
  import { formatPosition } from '../../../../../core/games/raiders/terrain/grid';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import { toolButton } from '../../../../scene/commands';
  import Facts from '../../../../ui/Facts.svelte';
  import JumpList from '../../../../ui/lists/JumpList.svelte';
  import { TOOL_COMMANDS } from '../commands';
  import type { LevelSession } from '../session';

  const { session }: { session: LevelSession } = $props();
  const { mission, actions } = $derived(session);
  const records = $derived(recordObjectsOf(mission));

  const itemOf = (object: PlacedObject) => ({
    label: `${records.includes(object) ? `${records.indexOf(object) + 1}. ` : ''}${object.type.title}`,
    detail: `${isHiddenObject(mission.grid, object) ? 'hidden · ' : ''}${formatPosition(cellPositionOf(object))}`,
    isCurrent: object.name === session.object?.name,
    run() {
      session.useTool('select');
      session.selectObject(object.name);
      session.lookAt(object);
    },
    remove: () => actions.deleteObject(object),
  });
</script>

<JumpList
  title="{mission.objects.length} of at most {MAX_OBJECTS} objects"
  items={mission.objects.map(itemOf)}
  isTall={!session.object}
/>
{#if !session.object}
  <Facts title="Add one">
    <p class="muted small">
      The numbers are those by which a script knows the first ten objects on open floor.
    </p>
    <div class="fields">
      <CommandButton command={toolButton(TOOL_COMMANDS, 'objects', 'Place objects')} look="small" />
    </div>
  </Facts>
{/if}
