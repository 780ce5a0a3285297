<script lang="ts">
  // A texture, with the edges of the triangles that show it drawn on top.
  import type { Attachment } from 'svelte/attachments';
  import { SELECTION_COLOUR } from '../../../core/drawing/drawing';
  import { cssColour, type Picture } from '../../../core/pictures/picture';
  import type { Geometry } from '../../../core/scene/scene';
  import Pixels from '../../editors/picture/Pixels.svelte';

  interface Props {
    picture: Picture;
    geometries: readonly Geometry[];
    /** The triangle of the first geometry that is filled in. */
    triangle?: number;
    showsUvs: boolean;
  }

  const MAX_HEIGHT = 200;
  const SHARPNESS = 2;
  /** More would only fill the picture. */
  const MAX_TRIANGLES = 4000;

  const { picture, geometries, triangle, showsUvs }: Props = $props();

  let room = $state(MAX_HEIGHT);
  const scale = $derived(Math.min(room / picture.width, MAX_HEIGHT / picture.height));

  /** The texture repeats, so each triangle is moved to the copy that is shown. */
  function trace(
    path: Path2D,
    { uvs, indices }: Geometry,
    index: number,
    width: number,
    height: number,
  ): void {
    const corners = Array.from(
      indices.subarray(3 * index, 3 * index + 3),
      (vertex) => [uvs?.[2 * vertex] ?? 0, uvs?.[2 * vertex + 1] ?? 0] as const,
    );
    const [left = 0, top = 0] = ([0, 1] as const).map((axis) =>
      Math.floor(corners.reduce((sum, corner) => sum + corner[axis], 0) / 3),
    );
    for (const [at, [u, v]] of [...corners, ...corners.slice(0, 1)].entries())
      path[at === 0 ? 'moveTo' : 'lineTo']((u - left) * width, (v - top) * height);
  }

  const draw: Attachment<HTMLCanvasElement> = (canvas) => {
    const [width, height] = [SHARPNESS * scale * picture.width, SHARPNESS * scale * picture.height];
    const context = Object.assign(canvas, { width, height }).getContext('2d');
    const [edges, clicked, [first]] = [new Path2D(), new Path2D(), geometries];
    if (!context || !first) return;
    for (const geometry of geometries)
      for (
        let index = 0;
        index < Math.min(geometry.indices.length / 3, MAX_TRIANGLES / geometries.length);
        index++
      )
        trace(edges, geometry, index, width, height);
    if (triangle !== undefined) trace(clicked, first, triangle, width, height);
    context.fillStyle = `${cssColour(SELECTION_COLOUR)}55`;
    context.fill(clicked);
    // A light line on a dark one shows on any picture.
    Object.assign(context, { strokeStyle: '#0009', lineWidth: 4 }).stroke(edges);
    Object.assign(context, { strokeStyle: '#fff', lineWidth: 1.5 }).stroke(edges);
  };
</script>

<div>
  <!-- An empty element is measured, since the picture's height follows from the width and would set off another measurement. -->
  <div bind:clientWidth={room}></div>
  <div class="frame">
    <Pixels {picture} {scale} label={showsUvs ? 'Texture, with its UV layout' : 'Texture'} />
    {#if showsUvs}<canvas aria-hidden="true" {@attach draw}></canvas>{/if}
  </div>
</div>

<style>
  div {
    min-width: 0;
  }

  .frame {
    position: relative;
    width: fit-content;
  }

  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
