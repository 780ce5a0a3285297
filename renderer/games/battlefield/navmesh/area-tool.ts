import { outlinedDots } from '../../../../core/drawing/drawing';
import { areaAt, flagAt } from '../../../../core/games/battlefield/map/area-picking';
import { ORDER_RADIUS, shortName } from '../../../../core/games/battlefield/map/overlays';
import { spotsAt } from '../../../../core/games/battlefield/map/picking';
import { onMap } from '../../../../core/games/battlefield/mesh/navmesh';
import type { Vector } from '../../../../core/geometry/vector';
import type { Pointer, Tool } from '../../../scene/tool';
import { TOOL_LABELS } from './commands';
import type { NavmeshSession } from './session';
import { waysBetween } from './area-actions';
import AreaOptions from './panels/AreaOptions.svelte';

/** The top face that is shown under the pointer, or else the terrain. */
function groundAt({ file, camera, scene }: NavmeshSession, { place }: Pointer): Vector {
  const [top] = file ? spotsAt(file, place, camera) : [];
  return top?.point ?? [place[0], scene.terrain?.heightAt(place[0], place[1]) ?? 0, place[1]];
}

const areaUnder = ({ botLayer, map, camera }: NavmeshSession, { place }: Pointer) =>
  botLayer && areaAt(botLayer, map, place, camera);

const flagUnder = ({ botLayer, camera }: NavmeshSession, { place }: Pointer) =>
  botLayer && flagAt(botLayer, place, camera);

export const areaTool: Tool<NavmeshSession> = {
  ...TOOL_LABELS.areas,
  cursor: 'default',
  hint: 'Click an area, or drag its order position. Double-click to add one.',
  options: AreaOptions,
  hover(session, at) {
    const [area, flag] = [areaUnder(session, at), flagUnder(session, at)];
    if (!area)
      return (
        flag && {
          place: onMap(flag.position),
          title: `Double-click to add an area at ${shortName(flag.name)}.`,
        }
      );
    const { area: selected } = session;
    const linking =
      selected && selected !== area ? ' Ctrl+click links it both ways, and Shift+click one way.' : '';
    return { place: at.place, title: `${shortName(area.name)}.${linking}` };
  },
  click(session, at) {
    const [area, selected] = [areaUnder(session, at), session.area];
    if (!area || !selected || area === selected || !(at.mod || at.shift)) {
      session.select({ area: area?.name });
      return;
    }
    const ways = at.mod ? 'both' : 'to';
    void session.areaActions.link(selected, area, waysBetween(selected, area) === ways ? 'none' : ways);
  },
  doubleClick(session, at) {
    if (!session.botLayer || areaUnder(session, at)) return;
    const flag = flagUnder(session, at);
    if (flag) void session.areaActions.addAtFlag(flag);
    else session.areaActions.addAt(groundAt(session, at));
  },
  grab(session, from) {
    const area = areaUnder(session, from);
    if (!area) return undefined;
    const { colours, areaActions } = session;
    session.select({ area: area.name });
    return session.drag(
      (to) => outlinedDots([onMap(groundAt(session, to))], colours.accent, colours.paper, ORDER_RADIUS, true),
      (to) => areaActions.moveOrder(area, groundAt(session, to)),
    );
  },
};
