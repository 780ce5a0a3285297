<script lang="ts">
  // The level's figures, and what the map shows of it.
  import { quotaOf } from '../../../../../core/games/raiders/checklist/goal';
  import { hiddenColourOf, MARK_COLOURS } from '../../../../../core/games/raiders/drawing/colours';
  import { amountsOf, describeAmounts } from '../../../../../core/games/raiders/mission/resources';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import { switcherProps } from '../../../../commands/switch-commands';
  import LayerList from '../../../../scene/LayerList.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import { COLOURINGS, resize } from '../commands';
  import type { LevelSession } from '../session';

  const LAYER_TITLES = [
    ['findings', 'Problems'],
    ['objects', 'Objects'],
    ['pointers', 'Block pointers'],
    ['monsters', 'Monster triggers'],
    ['landslides', 'Landslides'],
    ['erosion', 'Erosion'],
    ['buried', 'Buried crystals and ore'],
    ['contours', 'Height lines'],
    ['caverns', 'Hidden caverns'],
  ] as const;
  const { pointer, monster, landslide, erosion, crystals } = MARK_COLOURS;
  const SWATCHES = {
    pointers: pointer,
    monsters: monster,
    landslides: landslide,
    erosion,
    buried: crystals,
    caverns: hiddenColourOf('floor'),
  };

  const { session }: { session: LevelSession } = $props();

  const { mission, options } = $derived(session);
  const facts = $derived([
    { label: 'Size', value: `${mission.grid.width} × ${mission.grid.height}` },
    { label: 'Crystals', value: describeAmounts(amountsOf(mission, 'crystals')) },
    { label: 'Ore', value: describeAmounts(amountsOf(mission, 'ore')) },
    { label: 'Quota', value: String(quotaOf(mission) ?? 'none') },
  ]);
</script>

<Facts title={mission.title} {facts}>
  <div class="fields"><CommandButton command={resize} look="small" /></div>
</Facts>
<LayerList {session} titles={LAYER_TITLES} swatches={SWATCHES}>
  <Switcher label="Colour by" {...switcherProps(session.app, COLOURINGS)} value={options.colouring} />
</LayerList>
