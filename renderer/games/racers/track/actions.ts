// What the buttons, keys and menus of the track editor do.
import { addCheckpoint } from '../../../../core/games/racers/checkpoint-materials';
import { deleteCheckpoint } from '../../../../core/games/racers/course-edits/delete-checkpoint';
import { midwayAfter } from '../../../../core/games/racers/course-edits/legs';
import { describePoints, objectId, type TrackObject } from '../../../../core/games/racers/map/picking';
import { drag, smooth, transform } from '../../../../core/games/racers/paths/move-points';
import { type Path, positionsOf } from '../../../../core/games/racers/paths/path';
import { remove, simplify } from '../../../../core/games/racers/paths/point-edits';
import { lineThrough } from '../../../../core/games/racers/track/drawn-lap';
import {
  copyPath,
  type Creation,
  deletePath,
  editFile,
  ghostOfPath,
  newPath,
  pathOfGhost,
  reassignPath,
} from '../../../../core/games/racers/track/edits';
import { withBounds } from '../../../../core/games/racers/track/minimap';
import {
  type BrickColour,
  readPwb,
  withBrickColour,
  withNewBrick,
  withoutBrick,
} from '../../../../core/games/racers/track/objects';
import { unusedRacingLine } from '../../../../core/games/racers/track/racing-line';
import type { Route } from '../../../../core/games/racers/track/track';
import {
  type Group,
  LETTERS,
  SLOTS,
  defaultLetter,
  variantOf,
} from '../../../../core/games/racers/track/variants';
import {
  add,
  type Box,
  boxOf,
  lerp,
  ORIGIN,
  sameVector,
  type Vector,
} from '../../../../core/geometry/vector';
import { itemAt } from '../../../../core/lists';
import { extensionOf, nameOf } from '../../../../core/paths';
import { plural } from '../../../../core/units';
import { Gestures } from '../../../editors/gestures';
import type { TrackState } from './state.svelte';

export function centreOf(positions: Iterable<Vector>): Vector {
  const box = boxOf(positions);
  return box ? lerp(box.min, box.max, 0.5) : ORIGIN;
}

export class TrackActions {
  readonly #gestures = new Gestures();

  constructor(private readonly session: TrackState) {}

  /** Nudges in quick succession make one undo step. */
  nudge(by: Vector): void {
    const { object, points } = this.session;
    if (object) {
      const to = this.session.landingOf(object, add(object.position, by));
      this.moveObject(object, to, 0, this.#gestures.next(object.id));
    } else this.movePoints(by, this.#gestures.next(points.join()));
  }

  /** A move that changes the height does not snap to the floor. */
  movePoints(by: Vector, gesture?: string): void {
    const { points, weights, floor, camera } = this.session;
    const ground = by[2] === 0 ? floor : undefined;
    const move = (path: Path) => drag(path, points, weights, by, ground, camera.heights);
    void this.session.changePath(`Move ${describePoints(points)} of`, move, gesture);
  }

  moveObject({ move }: TrackObject, to: Vector, angle: number, gesture?: string): void {
    void this.session.change(() => move?.(to, angle), gesture);
  }

  resizeObject({ resize }: TrackObject, radius: number): void {
    void this.session.change(() => resize?.(radius));
  }

  /** The new checkpoint is selected. */
  async addCheckpoint(place: Vector): Promise<void> {
    const { session } = this;
    // The map has no use for the track's material lists, so they may have to be fetched first.
    await session.model.files.snapshot((files) => addCheckpoint(files, session.track.course, place));
    await session.change(() => {
      const { files, course } = session.track;
      const edit = addCheckpoint(files, course, place);
      session.selectObject({ id: objectId(course.checkpoints?.path ?? '', edit.index) });
      return edit;
    });
  }

  async addNextCheckpoint(): Promise<void> {
    const { track, object } = this.session;
    const place = object && midwayAfter(track.course, object.index);
    if (place) await this.addCheckpoint(place);
  }

  #deleteCheckpoint(index: number): void {
    const { course } = this.session.track;
    void this.session.change(() => {
      const edit = course.checkpoints && deleteCheckpoint(course, course.checkpoints, index);
      this.session.selectObject(undefined);
      return edit;
    });
  }

  transformPath(by: Vector, angle: number): void {
    void this.session.changePath(angle === 0 ? 'Move' : 'Turn', (path) => ({
      ...transform(path, by, angle, centreOf(positionsOf(path)), this.session.floor),
      selection: [],
    }));
  }

  delete(): void {
    const { object, points, affectedPoints, route } = this.session;
    const bricks = this.#bricks;
    if (object?.layer === 'checkpoints') this.#deleteCheckpoint(object.index);
    else if (object?.layer === 'bricks' && bricks) {
      this.session.selectObject(undefined);
      this.#changeBricks(
        'Delete a brick',
        withoutBrick(bricks.value, itemAt(bricks.value.all, object.index)),
      );
    } else if (route && points.length > 0) {
      const { points: all, loop } = route.value.path;
      if (points.some((index) => [0, loop.index, all.length - 1].includes(index))) {
        const text = 'The start, the loop node and the last node stay: the game needs them.';
        this.session.app.toasts.show({ text });
      }
      void this.session.changePath(`Delete ${describePoints(points)} of`, (path) =>
        remove(path, affectedPoints),
      );
    }
  }

  /** With nothing selected, `smooth` and `simplify` work on the whole path. */
  smooth(): void {
    const { points, floor, weights } = this.session;
    const reached = weights.flatMap((weight, index) => (weight > 0.3 || points.length === 0 ? index : []));
    void this.session.changePath('Smooth', (path) => smooth(path, points, reached, floor));
  }

  async simplify(): Promise<void> {
    const { points, affectedPoints, app } = this.session;
    const count = (): number => this.session.route?.value.path.points.length ?? 0;
    const before = count();
    await this.session.changePath('Simplify', (path) =>
      simplify(path, points, points.length > 0 ? affectedPoints : [...path.points.keys()]),
    );
    const dropped = before - count();
    const nothingDropped = 'No node here can be removed without changing the line.';
    app.toasts.show({ text: dropped === 0 ? nothingDropped : `Dropped ${plural(dropped, 'node')}.` });
  }

  get #bricks() {
    return this.session.track.course.bricks[this.session.options.layout];
  }

  /** If the track has no brick file for the time trial, this creates one. */
  addBrick(position: Vector): void {
    const { track, options, brickColour, app } = this.session;
    const [race] = track.course.bricks;
    const path =
      this.#bricks?.path ?? (options.layout === 1 ? race?.path.replace(/(?=\.[^.]*$)/, '2') : undefined);
    if (path === undefined || (!this.#bricks && this.session.workspace.isFile(path))) {
      app.toasts.show({ text: 'This track has no file of bricks that can be read.' });
      return;
    }
    const bytes = withNewBrick(this.#bricks?.value ?? readPwb(path, new Uint8Array()), position, brickColour);
    void this.session.change(() => editFile(`Add a ${brickColour} brick`, path, bytes));
  }

  recolourBrick({ index, position }: TrackObject, colour: BrickColour): void {
    const bricks = this.#bricks?.value;
    if (!bricks) return;
    this.#changeBricks(`Make a brick ${colour}`, withBrickColour(bricks, itemAt(bricks.all, index), colour));
    this.session.selectObject(
      this.session.objects.find((each) => each.layer === 'bricks' && sameVector(each.position, position)),
    );
  }

  #changeBricks(label: string, bytes: Uint8Array): void {
    void this.session.change(() => editFile(label, this.#bricks?.path ?? '', bytes));
  }

  /** A new path joins the slot's existing group, or else the default one. */
  #groupFor(slot: number): Group {
    const own = this.session.track.routes
      .map(({ path }) => variantOf(path))
      .find((variant) => variant?.slot === slot);
    return { slot, letter: own?.letter ?? defaultLetter(slot) };
  }

  #create(make: () => Creation): Promise<void> {
    return this.session.change(() => {
      const creation = make();
      this.session.activate(creation.created);
      return creation;
    });
  }

  generate(): Promise<void> {
    const { track, settings } = this.session;
    const { slot, takesBranches, topSpeed } = settings;
    return this.#create(() =>
      newPath(track, this.#groupFor(slot), unusedRacingLine(track, slot, takesBranches), topSpeed),
    );
  }

  async finishDrawing(): Promise<void> {
    const { track, settings, clicks } = this.session;
    if (clicks.length >= 3) this.session.useTool('select');
    await this.#create(() =>
      newPath(track, this.#groupFor(settings.slot), lineThrough(clicks, track.course), settings.topSpeed),
    );
  }

  async fromGhost(): Promise<void> {
    const { track, settings } = this.session;
    const { ghost } = track;
    if (ghost) await this.#create(() => pathOfGhost(track, ghost, this.#groupFor(settings.slot)));
  }

  async toGhost(route: Route): Promise<void> {
    const { track, app } = this.session;
    await this.session.change(() => ghostOfPath(track, route));
    if (this.session.track.ghost !== track.ghost)
      app.toasts.show({ text: `The ghost now drives as ${this.session.opponentOf(route.path).name} does.` });
  }

  duplicate(route: Route): Promise<void> {
    const group = variantOf(route.path) ?? this.#groupFor(1);
    return this.#create(() => copyPath(this.session.track, route, group));
  }

  reassign(route: Route): void {
    const own = variantOf(route.path);
    const groups = SLOTS.flatMap((slot) => LETTERS.map((letter) => ({ slot, letter })));
    const isUsed = (group: Group): boolean => group.letter === this.#groupFor(group.slot).letter;
    const choices = groups
      .filter(({ slot, letter }) => slot !== own?.slot || letter !== own.letter)
      .sort((a, b) => Number(isUsed(b)) - Number(isUsed(a)) || Number(a.slot === 0) - Number(b.slot === 0))
      .map((group) => ({
        label: this.session.racerIn(group.slot),
        detail: `R${group.slot}_${group.letter}`,
        run: () => {
          this.#leavePathTab();
          return this.#create(() => reassignPath(this.session.track, route, group));
        },
      }));
    const title = `Give ${nameOf(route.path)} to which racer?`;
    this.session.app.dialogs.show({ kind: 'choice', title, choices });
  }

  deletePath({ path }: Route): Promise<void> {
    this.session.selectPoints([]);
    this.#leavePathTab();
    return this.session.change(() => deletePath(this.session.track, path));
  }

  /** Switches to the RAB's tab, since the tab of a path that is renumbered away would close, and the editor with it. */
  #leavePathTab(): void {
    const { track, workspace, model } = this.session;
    const { manifest } = track.course;
    if (manifest && extensionOf(model.activePath) === 'rrb')
      workspace.openFile(manifest.path, { editor: 'track' });
  }

  calibrate(bounds: Box): void {
    const { manifest } = this.session.track.course;
    void this.session.change(
      () => manifest && editFile('Calibrate the minimap', manifest.path, withBounds(manifest.value, bounds)),
    );
  }
}
