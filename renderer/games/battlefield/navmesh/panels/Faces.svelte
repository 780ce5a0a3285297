<script lang="ts">
  import { clustersOfFaces, islandsIn } from '../../../../../core/games/battlefield/map/drawing';
  import { slopeOf } from '../../../../../core/games/battlefield/mesh/mesh-file';
  import { BORDER } from '../../../../../core/games/battlefield/mesh/topology';
  import { plural } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import JumpList from '../../../../ui/lists/JumpList.svelte';
  import { deleteSelection } from '../commands';
  import type { NavmeshSession } from '../session';
  import Materials from './Materials.svelte';

  const { session }: { session: NavmeshSession } = $props();
  const navmesh = $derived(session.editedMesh);
  const { value: file } = $derived(navmesh);
  const { mesh } = $derived(file);
  const { faces = [], stack = [] } = $derived(session.selection);
  const only = $derived(faces.length === 1 ? faces[0] : undefined);
  const materials = $derived([...new Set(faces.map((face) => mesh.material(face)))]);

  const facts = $derived.by(() => {
    const area = `${faces.reduce((total, face) => total + mesh.area(face), 0).toFixed(2)} m²`;
    if (only === undefined) return faces.length > 0 ? [{ label: 'Area', value: area }] : [];
    const island = islandsIn(file).of[only] ?? 0;
    const rows = {
      Centre: mesh
        .centre(only)
        .map((part) => part.toFixed(1))
        .join(' / '),
      Area: area,
      Slope: `${slopeOf(file, only).toFixed(1)}°`,
      Cluster: String(clustersOfFaces(file, navmesh.clusters?.value)?.[only] ?? 'none'),
      Island:
        island === 0
          ? 'the main one'
          : `cut off, with ${plural(islandsIn(file).all[island]?.length ?? 0, 'face')}`,
    };
    return Object.entries(rows).map(([label, value]) => ({ label, value }));
  });

  const stacked = $derived(
    stack.map(({ face, point }) => ({
      label: `Face ${face}`,
      detail: `${point[1].toFixed(1)} m`,
      isCurrent: face === only,
      run: () => session.select({ faces: [face], stack }),
    })),
  );

  /** Each row goes to the neighbouring face, or to the tool that edits that vertex or edge. */
  const sides = $derived(
    (only === undefined ? [] : mesh.cornersOf(only)).flatMap((vertex, index) => {
      const side = mesh.first(only ?? 0) + index;
      const other = file.neighbours[side] ?? BORDER;
      const edge =
        other === BORDER
          ? { label: 'Border edge', run: () => session.useTool('edge', { edges: [side] }) }
          : { label: `Edge to face ${other}`, run: () => session.showFace(other) };
      return [
        {
          label: `Vertex ${vertex}`,
          detail: `${mesh.y(vertex).toFixed(1)} m`,
          run: () => session.useTool('vertex', { vertex }),
        },
        { ...edge, isNested: true },
      ];
    }),
  );
</script>

<Facts
  title={only === undefined ? (faces.length > 0 ? plural(faces.length, 'face') : 'Faces') : `Face ${only}`}
  {facts}
>
  {#if faces.length === 0}
    <p class="muted small">
      Click a face, and click again for the floor below it. Ctrl+click selects more, and Shift+drag selects a
      box.
    </p>
  {:else}
    <Materials
      value={materials.length === 1 ? materials[0] : undefined}
      onchange={(material: number) => session.actions.paint(faces, material)}
    />
  {/if}
  <div class="fields">
    <NumberField
      label="Go to face"
      value={only}
      min={0}
      max={mesh.faceCount - 1}
      onchange={(face: number) => session.showFace(Math.round(face))}
    />
    <CommandButton command={deleteSelection} look="small" />
  </div>
</Facts>
<JumpList title="Stacked here" items={stacked.length > 1 ? stacked : []} />
<JumpList title="Corners and edges" items={sides} />
