// Edits of the strategic areas of the game mode that is shown.
import { AreaEdits, checkAreaName, type Link } from '../../../../core/games/battlefield/bots/area-edits';
import {
  areasForFlags,
  freeAreaName,
  orderPositionAt,
  ordersAt,
  proposeLinks,
} from '../../../../core/games/battlefield/bots/proposals';
import type { Flag } from '../../../../core/games/battlefield/level/gameplay';
import { type GameLayer, Level, type Navmesh } from '../../../../core/games/battlefield/level/level';
import { shortName } from '../../../../core/games/battlefield/map/overlays';
import {
  areaNamed,
  leadsTo,
  type StrategicArea,
} from '../../../../core/games/battlefield/level/strategic-areas';
import type { Vector } from '../../../../core/geometry/vector';
import { refuse } from '../../../../core/problem';
import { plural } from '../../../../core/units';
import type { NavmeshState } from './state.svelte';

/** Which ways two areas are linked, as seen from the first. */
export type Ways = 'none' | 'both' | 'to' | 'from';

export const waysBetween = (one: StrategicArea, other: StrategicArea): Ways =>
  leadsTo(one, other) ? (leadsTo(other, one) ? 'both' : 'to') : leadsTo(other, one) ? 'from' : 'none';

export class AreaActions {
  constructor(private readonly session: NavmeshState) {}

  /** `edit` returns the step's label, or undefined if it has changed nothing. */
  async #change(
    edit: (edits: AreaEdits, layer: GameLayer, meshes: readonly Navmesh[]) => string | undefined,
  ): Promise<void> {
    const { session } = this;
    const { app, model } = session;
    await app.attempt('Nothing was changed', async () => {
      const meshes = await model.files.run((files) => new Level(files, model.activePath).shippedMeshes());
      const { scene, botLayer } = session;
      if (!botLayer) return;
      const edits = new AreaEdits(scene.level, botLayer);
      const label = edit(edits, botLayer, meshes);
      if (label !== undefined) await session.commit({ label, files: edits.finish() });
    });
    session.preview = [];
  }

  addAtFlag(flag: Flag): Promise<void> {
    return this.#change((edits, layer, meshes) => {
      const [area] = areasForFlags(layer, meshes, [flag]);
      if (!area) {
        const { file, line } = flag.origin;
        const message = `${flag.name} has no controlPointId of its own, so no area can name it.`;
        refuse({
          code: 'flag-without-id',
          file,
          line,
          message,
          remedy: 'Give each flag a number of its own.',
        });
      }
      edits.add([area]);
      this.session.select({ area: area.name });
      return `Add the area ${shortName(area.name)}`;
    });
  }

  /** Asks for its name. */
  addAt(point: Vector): void {
    const { session } = this;
    const areas = session.botLayer?.areas ?? [];
    const submit = (typed: string): void => {
      const name = checkAreaName(areas, typed);
      void this.#change((edits, _layer, meshes) => {
        edits.add([{ name, at: point, orders: ordersAt(meshes, point) }]);
        session.select({ area: name });
        return `Add the area ${name}`;
      });
    };
    const initial = freeAreaName(areas, 'Flank');
    session.app.dialogs.prompt({
      title: 'Add a strategic area',
      label: 'Name',
      action: 'Add',
      initial,
      submit,
    });
  }

  addAtAllFlags(): Promise<void> {
    return this.#change((edits, layer, meshes) => {
      const areas = areasForFlags(layer, meshes);
      edits.add(areas);
      return areas.length > 0 ? `Add ${plural(areas.length, 'area')} at flags` : undefined;
    });
  }

  delete({ name }: StrategicArea): Promise<void> {
    return this.#change((edits, { areas }) => {
      const area = areaNamed(areas, name);
      if (area) edits.delete(area);
      return area && `Delete the area ${shortName(name)}`;
    });
  }

  link(one: StrategicArea, other: StrategicArea, ways: Ways): Promise<void> {
    return this.#change((edits) => {
      const set = (link: Link, isWanted: boolean) => (isWanted ? edits.link([link]) : edits.unlink([link]));
      set([one.name, other.name], ways === 'both' || ways === 'to');
      set([other.name, one.name], ways === 'both' || ways === 'from');
      return `${ways === 'none' ? 'Unlink' : 'Link'} ${shortName(one.name)} and ${shortName(other.name)}`;
    });
  }

  /** It goes to the nearest place on the mesh that is shown. */
  moveOrder({ name }: StrategicArea, to: Vector): Promise<void> {
    return this.#change((edits, { areas }) => {
      const { navmesh } = this.session;
      const [area, position] = [areaNamed(areas, name), navmesh && orderPositionAt(navmesh, to)];
      if (!navmesh || !area || !position) return undefined;
      edits.setOrder(area, navmesh.map, position);
      return `Move the ${navmesh.map} order position of ${shortName(name)}`;
    });
  }

  /** Adds links only between areas that have none, so that one-way links stay so. */
  proposeLinks(): Promise<void> {
    return this.#change((edits, layer, [onFoot]) => {
      const isNew = (names: Link): boolean => {
        const [from, to] = names.map((name) => areaNamed(layer.areas, name));
        return from !== undefined && to !== undefined && waysBetween(from, to) === 'none';
      };
      const links = (onFoot ? proposeLinks(layer, onFoot) : []).filter(isNew);
      const pairs = plural(links.length / 2, 'pair of areas', 'pairs of areas');
      this.session.app.toasts.show({
        text:
          links.length > 0 ? `Linked ${pairs} along their routes.` : 'The routes suggest no further links.',
      });
      edits.link(links);
      return links.length > 0 ? `Link ${pairs}` : undefined;
    });
  }
}
