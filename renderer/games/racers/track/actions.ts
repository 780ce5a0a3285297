// What the buttons, keys and menus of the track editor do.
import { describePoints, type Thing } from '../../../../core/games/racers/map/picking';
import { drag, smooth, transform } from '../../../../core/games/racers/paths/move-points';
import { positionsOf } from '../../../../core/games/racers/paths/path';
import { remove, simplify } from '../../../../core/games/racers/paths/point-edits';
import { lineThrough } from '../../../../core/games/racers/track/drawn-lap';
import {
  copyPath,
  type Creation,
  deletePath,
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
  slotName,
  SLOTS,
  usualLetter,
  variantOf,
} from '../../../../core/games/racers/track/variants';
import {
  lerp,
  type Box,
  boxOf,
  ORIGIN,
  add,
  sameVector,
  type Vector,
} from '../../../../core/geometry/vector';
import { itemAt } from '../../../../core/lists';
import { extensionOf, nameOf } from '../../../../core/paths';
import { plural } from '../../../../core/units';
import { Gestures } from '../../../editors/gestures';
import type { TrackState } from './state.svelte';

export const centreOf = ({ value }: Route): Vector => {
  const { min, max }: Box = boxOf(positionsOf(value.path)) ?? { min: ORIGIN, max: ORIGIN };
  return lerp(min, max, 0.5);
};

export class TrackActions {
  readonly #gestures = new Gestures();

  constructor(private readonly session: TrackState) {}

  /** Nudges that follow closely are one step. */
  nudge(by: Vector): void {
    const { thing, points } = this.session;
    if (thing)
      this.moveThing(
        thing,
        this.session.landingOf(thing, add(thing.position, by)),
        0,
        this.#gestures.next(thing.id),
      );
    else this.movePoints(by, this.#gestures.next(points.join()));
  }

  /** A move with a height of its own leaves the floor. */
  movePoints(by: Vector, gesture?: string): void {
    const { points, weights, floor, camera } = this.session;
    const label = `Move ${describePoints(points)} of`;
    void this.session.changePath(
      label,
      ({ value }) => drag(value.path, points, weights, by, by[2] === 0 ? floor : undefined, camera.heights),
      gesture,
    );
  }

  moveThing({ move }: Thing, to: Vector, angle: number, gesture?: string): void {
    void this.session.change(() => move?.(to, angle), gesture);
  }

  transformPath(by: Vector, angle: number): void {
    void this.session.changePath(angle === 0 ? 'Move' : 'Turn', (route) => ({
      ...transform(route.value.path, by, angle, centreOf(route), this.session.floor),
      selection: [],
    }));
  }

  delete(): void {
    const { thing, points, chosen, route } = this.session;
    const bricks = this.#bricks;
    if (thing?.layer === 'bricks' && bricks) {
      this.session.selectThing(undefined);
      this.#changeBricks('Delete a brick', withoutBrick(bricks.value, itemAt(bricks.value.all, thing.index)));
    } else if (route && points.length > 0) {
      const { points: all, loop } = route.value.path;
      if (points.some((index) => [0, loop.index, all.length - 1].includes(index))) {
        this.session.app.toasts.show({
          text: 'The start, the loop node and the last node stay: the game needs them.',
        });
      }
      void this.session.changePath(`Delete ${describePoints(points)} of`, ({ value }) =>
        remove(value.path, chosen),
      );
    }
  }

  /** With nothing selected, these two work on the whole path. */
  smooth(): void {
    const { points, floor, route } = this.session;
    const reached = this.session.weights.flatMap((weight, index) =>
      weight > 0.3 || points.length === 0 ? index : [],
    );
    if (route)
      void this.session.changePath('Smooth', ({ value }) => smooth(value.path, points, reached, floor));
  }

  async simplify(): Promise<void> {
    const { points, chosen, route, app } = this.session;
    const count = (): number => this.session.route?.value.path.points.length ?? 0;
    const before = count();
    if (route)
      await this.session.changePath('Simplify', ({ value: { path } }) =>
        simplify(path, points, points.length > 0 ? chosen : [...path.points.keys()]),
      );
    app.toasts.show({
      text:
        before === count()
          ? 'No node here can go without changing the line.'
          : `Dropped ${plural(before - count(), 'node')}.`,
    });
  }

  get #bricks() {
    return this.session.track.course.bricks[this.session.options.layout];
  }

  /** A track with no file for the time trial gets one. */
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
    void this.session.change(() => ({
      label: `Add a ${brickColour} brick`,
      files: new Map([[path, bytes]]),
    }));
  }

  recolourBrick({ index, position }: Thing, colour: BrickColour): void {
    const bricks = this.#bricks;
    if (!bricks) return;
    this.#changeBricks(
      `Make a brick ${colour}`,
      withBrickColour(bricks.value, itemAt(bricks.value.all, index), colour),
    );
    this.session.selectThing(
      this.session.things.find((each) => each.layer === 'bricks' && sameVector(each.position, position)),
    );
  }

  #changeBricks(label: string, bytes: Uint8Array): void {
    const path = this.#bricks?.path ?? '';
    void this.session.change(() => ({ label, files: new Map([[path, bytes]]) }));
  }

  /** The group that a new path of a slot joins: the one that it has, or else the usual one. */
  #groupFor(slot: number): Group {
    const own = this.session.track.routes
      .map(({ path }) => variantOf(path))
      .find((variant) => variant?.slot === slot);
    return { slot, letter: own?.letter ?? usualLetter(slot) };
  }

  #create(make: () => Creation): Promise<void> {
    return this.session.change(() => {
      const creation = make();
      this.session.activate(creation.created);
      return creation;
    });
  }

  generate(): Promise<void> {
    const { track, recipe } = this.session;
    const { slot, takesBranches, topSpeed } = recipe;
    return this.#create(() =>
      newPath(track, this.#groupFor(slot), unusedRacingLine(track, slot, takesBranches), topSpeed),
    );
  }

  async finishDrawing(): Promise<void> {
    const { track, recipe, clicks } = this.session;
    if (clicks.length >= 3) this.session.useTool('select');
    await this.#create(() =>
      newPath(track, this.#groupFor(recipe.slot), lineThrough(clicks, track.course), recipe.topSpeed),
    );
  }

  async fromGhost(): Promise<void> {
    const { track, recipe } = this.session;
    const { ghost } = track;
    if (ghost) await this.#create(() => pathOfGhost(track, ghost, this.#groupFor(recipe.slot)));
  }

  async toGhost({ path }: Route): Promise<void> {
    const { track, route, app } = this.session;
    await this.session.change(() => route && ghostOfPath(track, route));
    if (this.session.track.ghost !== track.ghost)
      app.toasts.show({ text: `The ghost now drives as ${nameOf(path)} does.` });
  }

  duplicate(route: Route): Promise<void> {
    return this.#create(() =>
      copyPath(this.session.track, route, variantOf(route.path) ?? this.#groupFor(1)),
    );
  }

  reassign(route: Route): void {
    const own = variantOf(route.path);
    const groups = SLOTS.flatMap((slot) => LETTERS.map((letter) => ({ slot, letter })));
    const isUsual = (group: Group): boolean => group.letter === this.#groupFor(group.slot).letter;
    const choices = groups
      .filter(({ slot, letter }) => slot !== own?.slot || letter !== own.letter)
      .sort((a, b) => Number(isUsual(b)) - Number(isUsual(a)) || Number(a.slot === 0) - Number(b.slot === 0))
      .map((group) => ({
        label: slotName(group.slot),
        detail: `R${group.slot}_${group.letter}`,
        run: () =>
          this.#leavingPaths(() => this.#create(() => reassignPath(this.session.track, route, group))),
      }));
    this.session.app.dialogs.show({
      kind: 'choice',
      title: `Give ${nameOf(route.path)} to which racer?`,
      choices,
    });
  }

  deletePath({ path }: Route): Promise<void> {
    this.session.selectPoints([]);
    return this.#leavingPaths(() => this.session.change(() => deletePath(this.session.track, path)));
  }

  /** The tab of a path that is renumbered away would close, and the editor with it. */
  #leavingPaths(work: () => Promise<void>): Promise<void> {
    const { track, workspace, model } = this.session;
    const { manifest } = track.course;
    if (manifest && extensionOf(model.opened) === 'rrb')
      workspace.openFile(manifest.path, { editor: 'track' });
    return work();
  }

  calibrate(bounds: Box): void {
    const { manifest } = this.session.track.course;
    void this.session.change(
      () =>
        manifest && {
          label: 'Calibrate the minimap',
          files: new Map([[manifest.path, withBounds(manifest.value, bounds)]]),
        },
    );
  }
}
