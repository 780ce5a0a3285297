// What the pointer does on a navmesh, by the tool in hand.
import { type Layer, outlineOf, polyline, type Segment } from '../../../../core/drawing/drawing';
import { materialPaint } from '../../../../core/games/battlefield/map/drawing';
import { highlightLayer } from '../../../../core/games/battlefield/map/overlays';
import {
  borderAt,
  facesInside,
  spotsAt,
  vertexAt,
  verticesAround,
} from '../../../../core/games/battlefield/map/picking';
import { routeEndAt, withClickedEnd } from '../../../../core/games/battlefield/map/route-ends';
import { onMap } from '../../../../core/games/battlefield/mesh/mesh';
import type { MeshFile } from '../../../../core/games/battlefield/mesh/mesh-file';
import {
  between,
  type Box,
  boxOf,
  flatDistance,
  minus,
  plus,
  type Vector,
} from '../../../../core/geometry/vector';
import { distinct, range } from '../../../../core/lists';
import type { Drag, Pointer, PointerHandler } from '../../../scene/pointer';
import type { NavmeshSession } from './session';

/** In pixels. */
const BRUSH_STEP = 2;

export class MeshPointing implements PointerHandler {
  place = $state.raw<Vector>();

  constructor(private readonly session: NavmeshSession) {}

  hover(at: Pointer | undefined): void {
    this.place = at?.place;
  }

  click(at: Pointer): void {
    const { session } = this;
    const { file, camera, tool, selection } = session;
    if (!file) return;
    if (tool === 'select') {
      this.#pickFace(file, at);
    } else if (tool === 'paint') {
      const [top] = spotsAt(file, at.place, camera);
      if (top) void session.actions.paint([top.face], session.material);
    } else if (tool === 'vertex') {
      session.select({ vertex: vertexAt(file.mesh, at.place, camera) });
    } else if (tool === 'edge') {
      const side = borderAt(file, at.place, camera);
      const others = selection.edges?.length === 1 ? selection.edges.filter((other) => other !== side) : [];
      session.select({ edges: side === undefined ? [] : [...others, side] });
    } else {
      this.#pickRouteEnd(at);
    }
  }

  /** Two clicks already go down through stacked faces. */
  doubleClick(): void {
    if (!this.session.file) this.session.camera.isFitted = true;
  }

  grab(at: Pointer): Drag | undefined {
    const { file, tool, camera } = this.session;
    if (!file) return undefined;
    if (tool === 'select') return at.shift ? this.#boxDrag(file, at) : undefined;
    if (tool === 'paint')
      return spotsAt(file, at.place, camera).length > 0 ? this.#brush(file, at) : undefined;
    const vertex = tool === 'vertex' ? vertexAt(file.mesh, at.place, camera) : undefined;
    return vertex === undefined ? undefined : this.#vertexDrag(file, vertex, at);
  }

  #pickRouteEnd({ place }: Pointer): void {
    const { navmesh, markers, camera, selection, app } = this.session;
    const end = navmesh && routeEndAt(navmesh, markers, place, camera);
    if (end) this.session.select({ ends: withClickedEnd(selection.ends ?? [], end) });
    else app.toasts.show({ text: 'There is no mesh there, so no bot can stand on it.' });
  }

  /** A click on the selected face goes on to the one under it. */
  #pickFace(file: MeshFile, { place, mod }: Pointer): void {
    const { faces = [] } = this.session.selection;
    const stack = spotsAt(file, place, this.session.camera);
    const below = mod || faces.length !== 1 ? 0 : stack.findIndex(({ face }) => face === faces[0]) + 1;
    const face = stack[below % stack.length]?.face;
    if (face === undefined) this.session.select(mod ? { faces } : {});
    else if (mod)
      this.session.select({
        faces: faces.includes(face) ? faces.filter((other) => other !== face) : [...faces, face],
      });
    else this.session.select({ faces: [face], stack });
  }

  #dragging(sketch: (to: Pointer) => Layer, finish: (at: Pointer) => unknown): Drag {
    return {
      move: (to) => ([this.place, this.session.sketch] = [to.place, sketch(to)]),
      end: finish,
      cancel: () => (this.session.sketch = []),
    };
  }

  #boxDrag({ mesh }: MeshFile, from: Pointer): Drag {
    const { session } = this;
    const { camera, inks, selection } = session;
    const boxTo = ({ place }: Pointer): Box => boxOf([from.place, place]) ?? { least: place, most: place };
    return this.#dragging(
      (to) => [polyline(outlineOf(boxTo(to), camera.shownHeight), inks.ink, 1)],
      (at) => {
        session.sketch = [];
        const kept = from.mod ? (selection.faces ?? []) : [];
        session.select({ faces: distinct([...kept, ...facesInside(mesh, boxTo(at), camera)]) });
      },
    );
  }

  #brush(file: MeshFile, from: Pointer): Drag {
    const { camera, material, inks, actions } = this.session;
    const faces = new Set<number>();
    let last = from.place;
    return this.#dragging(
      ({ place }) => {
        const steps = Math.ceil((flatDistance(last, place) * camera.scale) / BRUSH_STEP) || 1;
        for (const step of range(0, steps))
          for (const { face } of spotsAt(file, between(last, place, step / steps), camera).slice(0, 1))
            faces.add(face);
        last = place;
        return highlightLayer(file.mesh, [...faces], materialPaint(material), inks);
      },
      () => actions.paint([...faces], material),
    );
  }

  /** It keeps its height over the terrain, if there is one. */
  #vertexDrag({ mesh }: MeshFile, vertex: number, from: Pointer): Drag {
    const { scene, inks, actions } = this.session;
    const start = onMap(mesh.point(vertex));
    const around = verticesAround(mesh, vertex).map((other) => onMap(mesh.point(other)));
    const groundAt = ([x, z]: Vector): number => scene.terrain?.heightAt(x, z) ?? 0;
    const isOnGround = Math.abs(start[2] - groundAt(start)) < 1;
    function targetOf({ place }: Pointer): Vector {
      const moved = plus(start, minus(place, from.place));
      return isOnGround ? plus(moved, [0, 0, groundAt(moved) - groundAt(start)]) : moved;
    }
    return this.#dragging(
      (to) => [
        {
          kind: 'lines',
          segments: around.map((other): Segment => [other, targetOf(to)]),
          paint: inks.ink,
          width: 1.5,
        },
      ],
      (at) => actions.moveVertex(vertex, onMap(targetOf(at))),
    );
  }
}
