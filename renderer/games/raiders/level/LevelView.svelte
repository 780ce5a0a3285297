<script lang="ts">
  // The level's map and its 3D view, with the selection and what the tool would do under the pointer.
  import { type Layer, outlinedDots, SELECTION_COLOUR } from '../../../../core/drawing/drawing';
  import { HIGHLIGHT, SHADOW } from '../../../../core/games/raiders/drawing/colours';
  import {
    frameOf,
    objectShape,
    outlinedCells,
    selectedObject,
  } from '../../../../core/games/raiders/drawing/overlays';
  import { pasted } from '../../../../core/games/raiders/editor/clips';
  import { brushCells } from '../../../../core/games/raiders/terrain/areas';
  import { positionOf } from '../../../../core/games/raiders/terrain/grid';
  import { extensionOf, nameOf } from '../../../../core/paths';
  import { ignoreRefusal } from '../../../../core/problem';
  import type { SceneOverlays } from '../../../scene/scene-editor.svelte';
  import SceneView from '../../../scene/SceneView.svelte';
  import { nudgeOf } from '../../../scene/nudge';
  import type { ToolInput } from '../../../scene/tool';
  import ViewControls from '../../../scene3d/ViewControls.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { LAYOUTS, TOOL_COMMANDS } from './commands';
  import type { LevelSession } from './session';
  import { TOOLS } from './tools';

  const { session, marks, path }: { session: LevelSession; marks: SceneOverlays; path: string } = $props();

  const {
    mission,
    area,
    object,
    marked,
    hoveredCell,
    picture,
    actions,
    model,
    view3d: view,
  } = $derived(session);
  const { grid } = $derived(mission);
  const { surface } = $derived(picture);
  const clip = $derived(session.tool === 'paste' ? session.clipboard.clip : undefined);
  const pasteArea = $derived(
    clip && hoveredCell !== undefined ? actions.areaOfPaste(clip, hoveredCell) : undefined,
  );
  const isUnused = $derived(
    extensionOf(path) === 'map' && ![...mission.paths.values()].some((each) => nameOf(each) === nameOf(path)),
  );

  const selection = $derived<Layer>([
    ...outlinedCells(grid, marked, SELECTION_COLOUR, 0.25, surface),
    ...(area ? frameOf(area, SELECTION_COLOUR, surface) : []),
    ...(object ? selectedObject(grid, object, surface) : []),
  ]);

  const cursor = $derived.by((): Layer => {
    if (hoveredCell === undefined) return [];
    if (pasteArea) return frameOf(pasteArea, HIGHLIGHT, surface);
    const [{ x, y }, width] = [
      positionOf(grid, hoveredCell),
      TOOLS.find(({ id }) => id === session.tool)?.widthOf?.(session),
    ];
    if (width !== undefined)
      return outlinedCells(grid, brushCells(grid, { x, y }, width), HIGHLIGHT, 0, surface);
    const ghost = { name: '', type: actions.objectType, x: x + 0.5, y: y + 0.5, heading: session.heading };
    return session.tool === 'objects' ? [objectShape(ghost, 0.8, surface)] : [];
  });

  const findings = $derived(
    session.hidden.has('findings')
      ? []
      : model.issues.flatMap((issue) =>
          session.markerPositionsOf(issue).map((place) => ({ place, ...issue.problem })),
        ),
  );
  /** The kit marks errors and warnings. Notes get a quieter dot. */
  const notes = $derived(
    outlinedDots(
      findings.flatMap(({ severity, place }) => (severity === 'note' ? [place] : [])),
      HIGHLIGHT,
      SHADOW,
      1.75,
    ),
  );
  const overlays = $derived([
    notes,
    ...marks.overlays.slice(session.hidden.has('findings') ? 1 : 0),
    selection,
    cursor,
  ]);
  const markers = $derived([
    ...marks.markers,
    ...findings.map(({ place, message }) => ({ place, title: message })),
  ]);

  $effect(() => {
    if (clip) session.draft = pasteArea && ignoreRefusal(() => pasted(mission, clip, pasteArea));
  });

  function nudge(event: KeyboardEvent): boolean {
    const by = (area ?? object) && nudgeOf(event, { plain: 1, large: 1, small: 1 });
    if (by) actions.nudge(by[0], -by[1], event);
    return by !== undefined;
  }
</script>

<SceneView
  {session}
  kind="Level map"
  tools={TOOLS}
  toolCommands={TOOL_COMMANDS}
  layoutCommands={LAYOUTS}
  unit="cells"
  {overlays}
  {markers}
  onkey={nudge}
>
  {#snippet notices()}
    {#if isUnused}
      <Notice
        text="{nameOf(
          path,
        )} is not one of this level's layers, so it is not shown. Lego.cfg, or else the start of its name, says which layer a map is."
      />
    {:else if mission.game && !mission.entry}
      <Notice
        text="No level in Lego.cfg names this file, so the game does not load it. If you have moved or renamed it, correct the paths there."
      />
    {/if}
  {/snippet}
  {#snippet view3d(tools: ToolInput)}
    {#await import('../../../scene3d/Viewport3d.svelte') then { default: Viewport3d }}
      <Viewport3d
        label="3D view of {session.title}"
        {view}
        layers={[...picture.overlays, ...overlays]}
        {tools}
        picksSurfaces={false}
        snaps={false}
      >
        <ViewControls {view} />
      </Viewport3d>
    {/await}
  {/snippet}
</SceneView>
