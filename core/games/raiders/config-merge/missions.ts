// Makes the menu show the missions of both sides: in the chain, linked, and each in a place of its own.
import { mapVersions, type Versions } from '../../../compare/three-way';
import { type ConfigFile, configFrom } from '../config';
import type { KeyPath } from '../config-edits';
import { freePlaceNear, iconsOverlap } from '../menu/icon-places';
import { moveIcon, PLACE_KEYS } from '../menu/menu-edits';
import { iconPositionOf, menuOf, type MenuTree, SCREEN_IDS, shownIn } from '../menu/menu-tree';
import { joinChain } from './chains';
import type { Draft } from './clash';
import { joinLinks, mendLinks, shownOnlyIn } from './links';

const isKey = (key: string | undefined, name: string): boolean => key?.toLowerCase() === name.toLowerCase();

export const isLevel = (path: KeyPath): boolean => path.length === 2 && isKey(path[0], 'Levels');

export const isPlaceKey = (path: KeyPath): boolean =>
  isLevel(path.slice(0, -1)) && PLACE_KEYS.some((name) => isKey(path[2], name));

/** Both sides took the nearest free place, which was the same one. The later side's icon makes way. */
function spreadIcons(config: ConfigFile, { base, earlier, later }: Versions<MenuTree>): ConfigFile {
  const ownOf = (tree: MenuTree, other: MenuTree) =>
    shownOnlyIn(tree, base, other).filter((level) => level.value('FrontEndY') !== undefined);
  const taken = ownOf(earlier, later).map(iconPositionOf);
  return ownOf(later, earlier).reduce((result, level) => {
    const [tree, wanted] = [menuOf(result)[later.screen], iconPositionOf(level)];
    const isCovered = taken.some((place) => iconsOverlap(place, wanted)) && shownIn(tree, level.name);
    return isCovered ? moveIcon(result, level.name, freePlaceNear(tree, level.name, wanted)) : result;
  }, config);
}

export function joinMissions(configs: Versions<ConfigFile>, { text, clashes }: Draft): Draft {
  const menus = mapVersions(configs, menuOf);
  const linked = joinLinks(menus, { config: configFrom(configs.base.path, text), clashes });
  const chained = SCREEN_IDS.reduce((draft, screen) => joinChain(menus, draft, screen), linked);
  const config = SCREEN_IDS.reduce((result, screen) => {
    const trees = mapVersions(menus, (menu) => menu[screen]);
    return spreadIcons(mendLinks(result, trees), trees);
  }, chained.config);
  return { text: config.text, clashes: chained.clashes };
}
