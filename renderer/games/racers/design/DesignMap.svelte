<script lang="ts">
  import { gridLayer, type Layer, outlinedDots, polyline } from '../../../../core/drawing/drawing';
  import { extentLayer } from '../../../../core/games/racers/design/editor/drawing';
  import { distanceOf, sectionAt } from '../../../../core/games/racers/design/road/road';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { nudgeOf } from '../../../scene/nudge';
  import type { SceneOverlays } from '../../../scene/scene-editor.svelte';
  import SceneView from '../../../scene/SceneView.svelte';
  import type { ToolInput } from '../../../scene/tool';
  import ViewControls from '../../../scene3d/ViewControls.svelte';
  import { build, LAYOUTS, openRace, putInGame, TOOL_COMMANDS } from './commands';
  import type { DesignSession } from './session';
  import { TOOLS } from './tools';

  const { session, marks }: { session: DesignSession; marks: SceneOverlays } = $props();
  const { camera, colours, clicks, leavesAt, savedRoads, isBuilt, view3d: view } = $derived(session);

  const underlays = $derived([gridLayer(camera, 0, colours), extentLayer(colours)]);
  const drawn = $derived.by((): Layer => {
    const from =
      savedRoads && leavesAt !== undefined
        ? [sectionAt(savedRoads.loop, distanceOf(savedRoads.loop, leavesAt)).centre]
        : [];
    const places = [...from, ...clicks];
    return [
      ...(session.draft ? [] : [polyline(places, colours.accent, 2)]),
      ...outlinedDots(places, colours.accent, colours.paper, 4),
    ];
  });
  const problemMarkers = $derived(
    session.model.issues.flatMap((issue) =>
      session.markerPositionsOf(issue).map((place) => ({ place, title: issue.problem.message })),
    ),
  );

  function nudge(event: KeyboardEvent): boolean {
    const by = session.selected && nudgeOf(event, { plain: 5, large: 25, small: 1 });
    if (by) session.actions.nudge(by);
    return by !== undefined;
  }
</script>

<SceneView
  {session}
  kind="Design"
  tools={TOOLS}
  toolCommands={TOOL_COMMANDS}
  layoutCommands={LAYOUTS}
  unit="units"
  {underlays}
  overlays={[...marks.overlays, ...session.marks, drawn]}
  markers={problemMarkers}
  warning={session.draftFindings[0]?.message}
  onkey={nudge}
>
  {#snippet controls()}
    <CommandButton
      command={build}
      look={isBuilt ? 'plain' : 'primary'}
      hint={isBuilt ? 'The track is built from this design' : 'Build the track from the design'}
    />
    <CommandButton command={openRace} />
    <CommandButton command={putInGame} />
  {/snippet}
  {#snippet view3d(tools: ToolInput)}
    {#await import('../../../scene3d/Viewport3d.svelte') then { default: Viewport3d }}
      <Viewport3d
        label="3D view of {session.title}"
        {view}
        layers={[session.bricks, ...marks.overlays, ...session.marks]}
        {tools}
        picksSurfaces={false}
      >
        <ViewControls {view} />
      </Viewport3d>
    {/await}
  {/snippet}
</SceneView>
