// What the buttons, keys and menus of the designer do.
import { escapeName } from '../../../../core/archive/safe-names';
import { MODEL_EXTENSIONS } from '../../../../core/formats/models';
import {
  type BrickRow,
  type DesignPoint,
  type PointId,
  pointsIn,
  pointTitle,
  type Scenery,
} from '../../../../core/games/racers/design/design';
import { writeDesign } from '../../../../core/games/racers/design/design-file';
import {
  withClicks,
  withDrawnLoop,
  withDrawnShortcut,
} from '../../../../core/games/racers/design/editor/drawn-roads';
import { idOfPoint, type RoadPlace, sceneryTitle } from '../../../../core/games/racers/design/editor/handles';
import {
  coordinatesOf,
  insertedIndex,
  insertPoint,
  reverseDesign,
  withoutShortcut,
  withPoint,
  withPoints,
} from '../../../../core/games/racers/design/edits';
import { DESIGN_FILE } from '../../../../core/games/racers/install';
import { isInTrackFolder } from '../../../../core/games/racers/design/names';
import { borrowModel } from '../../../../core/games/racers/design/look/borrowed';
import { add, type Vector } from '../../../../core/geometry/vector';
import { itemAt } from '../../../../core/lists';
import { extensionOf, isInside, joinPath, nameOf, parentOf, relativeTo } from '../../../../core/paths';
import { saveAs } from '../../../commands/convert';
import { Gestures } from '../../../editors/gestures';
import type { DesignState } from './state.svelte';
import { buildInto } from './track-actions';
import { record, withSource } from '../../../commands/project-files';

export class DesignActions {
  readonly #gestures = new Gestures();

  constructor(private readonly session: DesignState) {}

  /** Nudges in quick succession make one undo step. */
  nudge(by: Vector): void {
    const { selected } = this.session;
    if (selected)
      void this.session.change(
        `Move ${selected.title.toLowerCase()}`,
        () => selected.moveTo(add(selected.place, by)),
        this.#gestures.next(selected.id),
      );
  }

  setPoint(id: PointId, what: string, change: Partial<DesignPoint>, isRepeated = false): void {
    const gesture = isRepeated ? this.#gestures.next(`${idOfPoint(id)} ${what}`) : undefined;
    void this.session.change(
      `Set the ${what} of ${pointTitle(id)}`,
      (design) => withPoint(design, id, change),
      gesture,
    );
  }

  /** Gives the loop, or a shortcut, the width and the stretch of one of its points all the way. */
  spread(id: PointId): void {
    void this.session.change(`Make the whole road like ${pointTitle(id)}`, (design) => {
      const points = pointsIn(design, id.shortcut);
      const { width, surface, grip, walls } = itemAt(points, id.index);
      return withPoints(
        design,
        id.shortcut,
        points.map((point) => ({ ...point, width, surface, grip, walls })),
      );
    });
  }

  deleteShortcut(shortcut: number): void {
    this.session.select(undefined);
    void this.session.change(`Delete shortcut ${shortcut}`, (design) => withoutShortcut(design, shortcut));
  }

  /** Without a place, the point is on the road as it runs now. */
  addPoint({ road, position, shortcut }: RoadPlace, place?: Vector): void {
    const id = { shortcut, index: insertedIndex(position, shortcut) };
    void this.session.change('Add a point', (design) =>
      withPoint(insertPoint(design, road, position, shortcut), id, place ? coordinatesOf(place) : {}),
    );
    this.session.select(idOfPoint(id));
  }

  delete(): void {
    const { selected } = this.session;
    if (!selected) return;
    void this.session.change(
      `Delete ${selected.kind === 'end' ? `shortcut ${selected.index}` : selected.title.toLowerCase()}`,
      () => {
        const design = selected.remove?.();
        this.session.select(undefined);
        return design;
      },
    );
  }

  reverse(): Promise<void> {
    this.session.select(undefined);
    return this.session.change('Reverse the race', reverseDesign);
  }

  /** The road follows from the third click of a new loop. */
  setClicks(clicks: readonly Vector[]): void {
    const { session } = this;
    session.clicks = clicks;
    session.draft =
      session.tool === 'draw' && clicks.length >= 3 ? withClicks(session.saved, clicks) : undefined;
  }

  /** Takes back the last click of what is being drawn, and returns whether there was one. */
  undoClick(): boolean {
    const { clicks, leavesAt } = this.session;
    if (clicks.length === 0) this.session.leavesAt = undefined;
    this.setClicks(clicks.slice(0, -1));
    return clicks.length > 0 || leavesAt !== undefined;
  }

  finishLoop(): void {
    const { session } = this;
    const { clicks } = session;
    if (clicks.length < 3) {
      session.app.toasts.show({ text: 'A loop needs at least three clicks.' });
      return;
    }
    session.useTool('select');
    session.select(undefined);
    void session.change('Draw the loop', (design) => withDrawnLoop(design, clicks));
  }

  finishShortcut({ road, position }: RoadPlace): void {
    const { clicks, leavesAt = position, saved } = this.session;
    this.session.useTool('select');
    void this.session.change('Add a shortcut', (design) =>
      withDrawnShortcut(design, road, [leavesAt, position], clicks),
    );
    this.session.select(idOfPoint({ shortcut: saved.shortcuts.length, index: 0 }));
  }

  /** Without rows, they are placed automatically again. */
  setRows(label: string, rows: readonly BrickRow[] | undefined): void {
    void this.session.change(label, (design) => ({ ...design, [this.session.options.bricks]: rows }));
  }

  addScenery(model: string, place: Vector): void {
    const item = { model, ...coordinatesOf(place), lift: 0, heading: 0, scale: 1 };
    void this.session.change(`Place ${sceneryTitle(model).toLowerCase()}`, (design) => ({
      ...design,
      scenery: [...design.scenery, item],
    }));
  }

  setScenery(index: number, change: Partial<Scenery>): void {
    void this.session.change('Change the scenery', (design) => ({
      ...design,
      scenery: design.scenery.with(index, { ...itemAt(design.scenery, index), ...change }),
    }));
  }

  chooseGameModel(): void {
    const { app, workspace, tracks, file } = this.session;
    const choose = async (path: string): Promise<void> => {
      await withSource(app, workspace, (files) => borrowModel(files, path, path));
      this.session.chosenModel = relativeTo(tracks, path);
    };
    const choices = workspace.tree.files
      .filter(
        ({ path }) =>
          extensionOf(path) === 'gdb' && isInside(path, tracks) && parentOf(path) !== parentOf(file),
      )
      .map(({ path }) => ({
        label: nameOf(path),
        detail: relativeTo(tracks, parentOf(path)),
        run: () => void app.attempt('The model cannot be placed', () => choose(path)),
      }));
    app.dialogs.show({ kind: 'choice', title: "Place which of the game's models?", choices });
  }

  /** The model is converted once, and stays in the design's folder. */
  async importModel(): Promise<void> {
    const { app, workspace, file } = this.session;
    const from = await app.pickOne('file', 'Import scenery: GLB, GLTF, OBJ', 'Import', {
      extensions: MODEL_EXTENSIONS,
    });
    if (from === undefined) return;
    const { model, files, notes } = await app.client.enqueue('importScenery', {
      from,
      taken: [...workspace.names.list(parentOf(file))],
    });
    await record(app, { label: `Import ${model} as scenery`, files }, parentOf(file));
    this.session.chosenModel = model;
    if (notes.length > 0) app.notify({ summary: `Imported ${model}.`, notes });
  }

  export(): Promise<void> {
    const { app, saved } = this.session;
    return saveAs(app, `${escapeName(saved.name)}.track.json`, writeDesign(saved));
  }

  /** Returns the track's folder, unless the user cancels. */
  async build(): Promise<string | undefined> {
    const { app, workspace, file, tracks } = this.session;
    const to = isInTrackFolder(file) ? { folder: parentOf(file) } : { tracks };
    const folder = await buildInto(app, workspace, { from: { path: file }, to });
    if (folder !== undefined && 'tracks' in to) workspace.explorer.reveal([joinPath(folder, DESIGN_FILE)]);
    return folder;
  }
}
