<script lang="ts">
  // The track as the game draws it, with the map's paths and objects on it, and the race.
  import { untrack } from 'svelte';
  import type { Layer } from '../../../../core/drawing/drawing';
  import { memoizeByFiles } from '../../../../core/file-snapshot';
  import { racerColour } from '../../../../core/games/racers/map/overlays';
  import { carFor, matrixOfPose, openRace } from '../../../../core/games/racers/models/scenes/race-scene';
  import { IDENTITY, multiply } from '../../../../core/geometry/matrix';
  import { getOrInsert } from '../../../../core/lists';
  import { MIRROR } from '../../../../core/scene/pose';
  import type { Entity } from '../../../../core/scene/scene';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { watchFiles } from '../../../editors/live-file.svelte';
  import { LiveModel } from '../../../editors/live-model.svelte';
  import type { ToolInput } from '../../../scene/tool';
  import ViewControls from '../../../scene3d/ViewControls.svelte';
  import Viewport3d from '../../../scene3d/Viewport3d.svelte';
  import { chase } from './commands';
  import type { TrackSession } from './session';

  interface Props {
    session: TrackSession;
    overlays: readonly Layer[];
    tools: ToolInput;
  }

  /** The models stand in for these layers of the map. */
  const FLAT_LAYERS = /^(?:floor|minimap|walls)(?:-\d+)?$/;
  /** How near the camera comes to what the map is told to show. */
  const CLOSE_UP = 220;

  const props: Props = $props();
  const { session } = untrack(() => props);
  const { app, workspace, folder, playback, view3d: view, camera } = session;

  const open = memoizeByFiles((files) => openRace(files, folder, session.track.course.meshFile));
  const scenery = (session.scenery ??= new LiveModel(app, workspace, open, () => []));
  watchFiles(
    app,
    () => [scenery],
    (thrown) => app.log(thrown),
  );

  const mapLayers = $derived(
    [...session.layers].flatMap(([id, layer]) => (FLAT_LAYERS.test(id) ? [] : [layer])),
  );
  const isRacing = $derived(playback.ms > 0 || session.isChasing);
  /** A racer keeps its car while the paths are edited. */
  const cars = $derived({ race: scenery.value, byRacer: new Map<string, Entity[]>() });

  const movers = $derived.by(() => {
    const { race, byRacer } = cars;
    const mirror = camera.isMirrored ? MIRROR : IDENTITY;
    const placed = (isRacing ? session.racers : []).flatMap((racer, index) => {
      const pose = racer.poseAt(playback.ms);
      if (!race || !pose) return [];
      // A car is in the mirrored place, but is not mirrored itself.
      const matrix = multiply(mirror, matrixOfPose(pose), mirror);
      const car = getOrInsert(byRacer, racer.path, () =>
        carFor(race, index, racerColour(racer, session.colours)),
      );
      return car.map((entity) => [entity, matrix] as const);
    });
    return new Map(placed);
  });

  // Going to a problem or a node moves the map's camera. With no map on screen, this one goes there instead.
  let centre = camera.centre;
  $effect(() => {
    if (camera.centre !== centre && !camera.isFitted && session.layout === '3d')
      untrack(() => view.camera.lookAt(view.toScene(camera.centre), CLOSE_UP));
    centre = camera.centre;
  });
</script>

<Viewport3d
  label="3D view of {session.title}"
  {view}
  layers={[...mapLayers, ...props.overlays]}
  tools={props.tools}
  {movers}
  picksSurfaces={session.tool === 'select'}
>
  <ViewControls {view}><CommandButton command={chase} isPressed={session.isChasing} /></ViewControls>
</Viewport3d>
