// The track editor's state: what is selected and shown, and how an edit is recorded.

import { toScreen } from '../../../../core/drawing/drawing';
import type { FilesEdit } from '../../../../core/formats/loader';
import { checksOf } from '../../../../core/games/racers/checks/checks';
import {
  boxOfTrack,
  layersOf,
  type PathStyle,
  shownRange,
  SPEED_RAMP,
} from '../../../../core/games/racers/map/drawing';
import {
  isMovable,
  type PickView,
  type TrackObject,
  objectsOn,
} from '../../../../core/games/racers/map/picking';
import {
  loadTrackWithDrivers,
  type Opponent,
  opponentsOf,
  racerName,
  type TrackWithDrivers,
} from '../../../../core/games/racers/opponents/names';
import { DEFAULT_TOP_SPEED } from '../../../../core/games/racers/paths/drive';
import type { PathEdit } from '../../../../core/games/racers/paths/quantize';
import { acrossLaps, weightsOf } from '../../../../core/games/racers/paths/stretches';
import { editPaths } from '../../../../core/games/racers/track/edits';
import type { TrackProblem } from '../../../../core/games/racers/track/track-problem';
import { visibleFloor, overFloor } from '../../../../core/games/racers/track/object-heights';
import type { BrickColour } from '../../../../core/games/racers/track/objects';
import { raceLength, racersOf } from '../../../../core/games/racers/track/race';
import type { Route, Track } from '../../../../core/games/racers/track/track';
import { nearestPath } from '../../../../core/games/racers/track/variants';
import { type Box, type Vector, withZ } from '../../../../core/geometry/vector';
import type { Note } from '../../../../core/history/notes';
import { distinct, range } from '../../../../core/lists';
import { nameOf, parentOf } from '../../../../core/paths';
import type { Place, Problem } from '../../../../core/problem';
import { LiveModel } from '../../../editors/live-model.svelte';
import { Playback } from '../../../editors/playback.svelte';
import { EditedScene } from '../../../scene/edited-scene.svelte';
import type { Pointer } from '../../../scene/tool';
import type { App } from '../../../state/app.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { OPTIONS, type Options } from './options';
import type { Path } from '../../../../core/games/racers/paths/path';

/** The zoom, in pixels per unit, when going to a problem. */
const CLOSE_UP = 1.6;

export class TrackState extends EditedScene<TrackWithDrivers, TrackProblem, Options> {
  readonly model: LiveModel<TrackWithDrivers, TrackProblem>;
  readonly playback = new Playback([0.25, 0.5, 1, 2, 4, 8], () => this.raceLength);
  /** The minimap's bounds, while they are dragged. */
  draggedBounds = $state.raw<Box>();
  /** The node from which Shift+click selects a range. */
  anchor = 0;
  /** The clicks of the path that is being drawn. */
  clicks = $state.raw<readonly Vector[]>([]);
  brickColour = $state<BrickColour>('red');
  /** The settings for the next new path. */
  settings = $state({ slot: 1, topSpeed: DEFAULT_TOP_SPEED, takesBranches: false });

  #activeFile = $state<string>();
  #selected = $state.raw<readonly number[]>([]);
  #objectId = $state<string>();

  constructor(app: App, workspace: Workspace, folder: string) {
    super(app, workspace, folder, OPTIONS);
    this.model = new LiveModel(
      app,
      workspace,
      (files, activePath) => loadTrackWithDrivers(files, folder, activePath),
      checksOf,
    );
  }

  get track(): TrackWithDrivers {
    return this.loaded;
  }

  readonly title = $derived(this.track.title);
  readonly showsMinimap = $derived(this.tool === 'bounds' || this.options.panel === 'map');
  readonly extent = $derived(boxOfTrack(this.track, this.showsMinimap));
  readonly objects = $derived(objectsOn(this.track, this.options.layout, (slot) => this.racerIn(slot)));
  readonly #opponents = $derived(opponentsOf(this.track));
  readonly route = $derived<Route | undefined>(
    this.#activeFile === undefined ? this.track.routes[0] : nearestPath(this.track.routes, this.#activeFile),
  );
  readonly object = $derived(this.objects.find(({ id }) => id === this.#objectId));
  /** The selected points of the active path, in order. Indices that undo has put out of range are dropped. */
  readonly points = $derived(
    this.#selected.filter((index) => index < (this.route?.value.path.points.length ?? 0)),
  );
  readonly racers = $derived(
    racersOf(this.track).filter(
      ({ path }) => !this.hidden.has(path === this.track.ghost?.path ? 'ghost' : path),
    ),
  );
  readonly raceLength = $derived(raceLength(this.racers));

  readonly #lowest = $derived(Math.floor(this.extent.min[2] / 5) * 5);
  readonly #highest = $derived(Math.max(this.#lowest + 5, Math.ceil(this.extent.max[2] / 5) * 5));
  readonly heightRange = $derived([this.#lowest, this.#highest] as const);

  readonly style = $derived.by((): PathStyle => {
    const { colouring, lap } = this.options;
    return {
      colouring,
      lap: lap < 0 ? undefined : lap,
      ramp: colouring === 'height' ? this.heightRange : SPEED_RAMP,
      colours: this.colours,
    };
  });

  readonly minimapBounds = $derived(this.draggedBounds ?? this.track.course.minimap.bounds);

  readonly layers = $derived.by(() => {
    const { track, style, hidden, route, options, showsMinimap, minimapBounds: bounds } = this;
    const shown = { ...track, course: { ...track.course, minimap: { ...track.course.minimap, bounds } } };
    return layersOf(shown, { style, hidden, active: route?.path, layout: options.layout, showsMinimap });
  });

  /** How much of an edit each point of the active path gets. */
  readonly weights = $derived(this.route ? weightsOf(this.route.value.path, this.points, this.options) : []);
  /** The selected points, plus the same points in the other laps if "Edit all laps" is on. */
  readonly affectedPoints = $derived(
    this.route ? acrossLaps(this.route.value.path, this.points, this.options.inAllLaps) : [],
  );

  racerIn(slot: number): string {
    return racerName(this.track.drivers, slot);
  }

  /** What the lists call a path, or the ghost. */
  opponentOf(file: string): Opponent {
    return this.#opponents.get(file) ?? { name: 'Ghost', pace: '', label: 'Ghost' };
  }

  pickViewAt({ scale, heights }: Pointer): PickView {
    const { style, hidden, route, object } = this;
    return { style, hidden, active: route?.path, selectedObject: object?.id, scale, heights };
  }

  /** The ground, if "Keep on floor" is on. */
  get floor(): Track['course']['ground'] {
    return this.options.snapsToFloor ? this.track.course.ground : undefined;
  }

  /** The position that an object gets when it is moved to `to` on the map. */
  landingOf(object: TrackObject, to: Vector): Vector {
    const { options, track, camera } = this;
    const kind = isMovable(object) ? object.layer : undefined;
    return options.snapsToFloor || object.layer === 'finish'
      ? overFloor(track.course, kind, object.position, to, camera.heights)
      : withZ(to, object.position[2]);
  }

  activate(file: string): void {
    if (file !== (this.model.value ? this.route?.path : this.#activeFile)) this.selectPoints([]);
    this.#activeFile = file;
  }

  selectPoints(points: Iterable<number>): void {
    this.#selected = distinct(points).sort((a, b) => a - b);
    this.#objectId = undefined;
  }

  selectAll(): void {
    if (this.route)
      this.selectPoints(range(...shownRange(this.route.value.path, this.track.course.line, this.style.lap)));
  }

  showPoint(index: number, minScale = CLOSE_UP): void {
    const place = this.route?.value.path.points[index]?.position;
    this.selectPoints([index]);
    if (place && minScale > 0) this.camera.lookAt(place, minScale);
    else if (place) this.bringIntoView(place);
  }

  bringIntoView(place: Vector): void {
    const { camera } = this;
    const [x, y] = toScreen(camera, place);
    if (x < 0 || y < 0 || x > camera.width || y > camera.height) camera.lookAt(place);
  }

  selectObject(object: Pick<TrackObject, 'id'> | undefined): void {
    this.selectPoints([]);
    this.#objectId = object?.id;
  }

  override clearSelection(): void {
    this.selectPoints([]);
  }

  override useTool(tool: string): void {
    super.useTool(tool);
    this.clicks = [];
    if (['brick', 'checkpoint', 'move'].includes(tool)) this.options.panel = 'edit';
  }

  /** Removes the last click of the path that is being drawn, and returns whether there was one. */
  undoClick(): boolean {
    const { length } = this.clicks;
    this.clicks = this.clicks.slice(0, -1);
    return length > 0;
  }

  /** Makes an edit and records it. If it is refused, a dialog says why. */
  change(make: () => FilesEdit | undefined, gesture?: string): Promise<void> {
    this.preview = [];
    return this.app.attempt('Nothing was changed', () => {
      const edit = make();
      return edit && this.commit(edit, gesture);
    });
  }

  /** Like `change`, for the active path. The path's name is appended to `label`. */
  changePath(label: string, make: (path: Path) => PathEdit, gesture?: string): Promise<void> {
    const { route } = this;
    return this.change(() => {
      if (!route) return undefined;
      const { path, selection } = make(route.value.path);
      this.selectPoints(selection);
      return editPaths(`${label} ${nameOf(route.path)}`, [[route, path]]);
    }, gesture);
  }

  describe([x, y]: Vector): string {
    const floor = visibleFloor(this.track.course.ground, [x, y, 0], this.camera.heights);
    const under = floor ? `  z ${floor.z.toFixed(1)}  ${floor.material.name}` : '';
    return `x ${x.toFixed(1)}  y ${y.toFixed(1)}${under}`;
  }

  here(): { path?: string; place: Place } {
    const [point] = this.points;
    return point === undefined ? { place: {} } : { path: this.route?.path, place: { node: point - 1 } };
  }

  positionOfNote({ path, place: { node } }: Note): Vector | undefined {
    const route = this.hidden.has(path) ? undefined : this.track.routes.find((each) => each.path === path);
    return node === undefined ? undefined : route?.value.path.points[node + 1]?.position;
  }

  showPlace({ node }: Place): boolean {
    if (node !== undefined) this.showPoint(node + 1);
    return node !== undefined;
  }

  supersedes({ file, offset }: Problem): boolean {
    return offset !== undefined && parentOf(file) === this.folder && /\.(rrb|cpb|spb|pwb)$/i.test(file);
  }

  markerPositionsOf({ at }: TrackProblem): Vector[] {
    return at ? [at] : [];
  }

  fix({ repair }: TrackProblem): Promise<void> {
    return this.change(() => repair?.());
  }

  showProblem({ problem, at, points, index }: TrackProblem): void {
    const layout = this.track.course.bricks.findIndex((bricks) => bricks?.path === problem.file);
    if (layout >= 0) this.options.layout = layout;
    if (points) this.activate(problem.file);
    if (points) this.selectPoints(points);
    else this.selectObject(this.objects.find((each) => each.file === problem.file && each.index === index));
    if (at) this.camera.lookAt(at, CLOSE_UP);
  }
}
