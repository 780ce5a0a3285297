import { polyline, type Segment } from '../../../../core/drawing/drawing';
import { followGround } from '../../../../core/games/battlefield/level/terrain';
import { materialColour, segmentOf } from '../../../../core/games/battlefield/map/drawing';
import { highlightLayer } from '../../../../core/games/battlefield/map/overlays';
import {
  borderAt,
  edgePointAt,
  facesInside,
  spotsAt,
  vertexAt,
  verticesAround,
} from '../../../../core/games/battlefield/map/picking';
import { routeEndAt, withClickedEnd } from '../../../../core/games/battlefield/map/route-ends';
import { onMap } from '../../../../core/games/battlefield/mesh/navmesh';
import {
  add,
  clamp,
  flatDistance,
  lerp,
  nearestFraction,
  subtract,
  type Vector,
} from '../../../../core/geometry/vector';
import { distinct, range } from '../../../../core/lists';
import type { Pointer, Tool } from '../../../scene/tool';
import { areaTool } from './area-tool';
import { TOOL_LABELS } from './commands';
import { OUTLINE_TOOLS } from './outline-tools';
import BothMeshes from './panels/BothMeshes.svelte';
import EdgeOptions from './panels/EdgeOptions.svelte';
import Faces from './panels/Faces.svelte';
import PaintOptions from './panels/PaintOptions.svelte';
import RoutePanel from './panels/RoutePanel.svelte';
import VertexOptions from './panels/VertexOptions.svelte';
import type { NavmeshSession } from './session';

/** The distance between the points that a brush stroke samples, in pixels. */
const BRUSH_STEP = 2;

const select: Tool<NavmeshSession> = {
  ...TOOL_LABELS.select,
  cursor: 'default',
  options: Faces,
  /** A click on the selected face goes on to the one under it. */
  click(session, { place, mod }) {
    const { file, camera } = session;
    const { faces = [] } = session.selection;
    const stack = file ? spotsAt(file, place, camera) : [];
    const below = mod || faces.length !== 1 ? 0 : stack.findIndex(({ face }) => face === faces[0]) + 1;
    const face = stack[below % stack.length]?.face;
    if (face === undefined) session.select(mod ? { faces } : {});
    else if (!mod) session.select({ faces: [face], stack });
    else if (faces.includes(face)) session.select({ faces: faces.filter((other) => other !== face) });
    else session.select({ faces: [...faces, face] });
  },
  /** Fits the view only if there is no mesh, since repeated clicks on a mesh step through stacked faces. */
  doubleClick({ file, camera }) {
    if (!file) camera.isFitted = true;
  },
  grab(session, from) {
    const { file, camera, selection } = session;
    const kept = from.mod ? (selection.faces ?? []) : [];
    if (!file || !from.shift) return undefined;
    return session.boxDrag(from, (box) =>
      session.select({ faces: distinct([...kept, ...facesInside(file.mesh, box, camera)]) }),
    );
  },
};

const route: Tool<NavmeshSession> = {
  ...TOOL_LABELS.route,
  cursor: 'crosshair',
  hint: 'Click a flag, spawn or face to start the route, and another to end it.',
  options: RoutePanel,
  click(session, { place }) {
    const { navmesh, markers, camera, selection, app } = session;
    const end = navmesh && routeEndAt(navmesh, markers, place, camera);
    if (end) session.select({ ends: withClickedEnd(selection.ends ?? [], end) });
    else app.toasts.show({ text: 'There is no mesh there, so no bot can stand on it.' });
  },
};

const paint: Tool<NavmeshSession> = {
  ...TOOL_LABELS.paint,
  cursor: 'crosshair',
  hint: 'Click or drag over faces to paint them.',
  options: PaintOptions,
  click({ file, camera, actions, material }, { place }) {
    const [top] = file ? spotsAt(file, place, camera) : [];
    if (top) void actions.paint([top.face], material);
  },
  grab(session, from) {
    const { file, camera, material, colours, actions } = session;
    if (!file || spotsAt(file, from.place, camera).length === 0) return undefined;
    const faces = new Set<number>();
    let last = from.place;
    return session.drag(
      ({ place }) => {
        const steps = Math.ceil((flatDistance(last, place) * camera.scale) / BRUSH_STEP) || 1;
        for (const step of range(0, steps))
          for (const { face } of spotsAt(file, lerp(last, place, step / steps), camera).slice(0, 1))
            faces.add(face);
        last = place;
        return highlightLayer(file.mesh, [...faces], materialColour(material), colours.ink);
      },
      () => actions.paint([...faces], material),
    );
  },
};

const vertex: Tool<NavmeshSession> = {
  ...TOOL_LABELS.vertex,
  cursor: 'crosshair',
  hint: 'Drag a vertex, or click one and type its position.',
  options: VertexOptions,
  click: (session, { place }) =>
    session.select({ vertex: session.file && vertexAt(session.file.mesh, place, session.camera) }),
  /** The vertex keeps its height over the terrain, if there is one. */
  grab(session, from) {
    const { file, camera, scene, colours, actions } = session;
    const grabbed = file && vertexAt(file.mesh, from.place, camera);
    if (!file || grabbed === undefined) return undefined;
    const start = onMap(file.mesh.point(grabbed));
    const around = verticesAround(file.mesh, grabbed).map((other) => onMap(file.mesh.point(other)));

    function targetOf({ place }: Pointer): Vector {
      const [x, z] = add(start, subtract(place, from.place));
      return onMap(followGround(scene.terrain, onMap(start), x, z));
    }
    return session.drag(
      (to) => {
        const segments = around.map((other): Segment => [other, targetOf(to)]);
        return [{ kind: 'lines', segments, paint: colours.ink, width: 1.5 }];
      },
      (at) => actions.moveVertex(grabbed, onMap(targetOf(at))),
    );
  },
};

const edge: Tool<NavmeshSession> = {
  ...TOOL_LABELS.edge,
  cursor: 'crosshair',
  hint: 'Click the edge of a hole to fill it, or two edges to bridge them.',
  options: EdgeOptions,
  click(session, { place }) {
    const { file, camera, selection } = session;
    const side = file && borderAt(file, place, camera);
    const others = selection.edges?.length === 1 ? selection.edges.filter((other) => other !== side) : [];
    session.select({ edges: side === undefined ? [] : [...others, side] });
  },
};

const split: Tool<NavmeshSession> = {
  ...TOOL_LABELS.split,
  cursor: 'crosshair',
  hint: 'Click an edge to put a vertex on it.',
  options: BothMeshes,
  hover({ file, camera }, { place }) {
    const point = file && edgePointAt(file, place, camera);
    return point && { place: onMap(point), title: 'Click to put a vertex here.' };
  },
  click({ file, camera, actions }, { place }) {
    const at = file && edgePointAt(file, place, camera);
    if (at) void actions.changeAt('Split an edge of', { kind: 'split', at });
  },
};

const extend: Tool<NavmeshSession> = {
  ...TOOL_LABELS.extend,
  cursor: 'crosshair',
  hint: 'Drag outwards from a border edge to add a face.',
  options: BothMeshes,
  grab(session, start) {
    const { file, camera, scene, colours, actions } = session;
    const side = file && borderAt(file, start.place, camera);
    if (!file || side === undefined) return undefined;
    const [a, b] = segmentOf(file.mesh, side);
    const from = onMap(lerp(a, b, clamp(nearestFraction(a, b, start.place), 0.1, 0.9)));
    function tipAt({ place }: Pointer): Vector {
      const vertex = file && vertexAt(file.mesh, place, camera);
      return file && vertex !== undefined
        ? file.mesh.point(vertex)
        : followGround(scene.terrain, from, place[0], place[1]);
    }
    return session.drag(
      (to) => [polyline([a, onMap(tipAt(to)), b], colours.accent, 2)],
      (at) => actions.changeAt('Extend', { kind: 'extend', from, to: tipAt(at) }),
    );
  },
};

export const TOOLS = [select, route, paint, vertex, edge, split, extend, ...OUTLINE_TOOLS, areaTool];
