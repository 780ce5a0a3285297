// Joins the `LevelLinks` of two sides, and mends those that the other side's changes have cut.
import { mergeMembers } from '../../../compare/order';
import { mapVersions, type Versions } from '../../../compare/three-way';
import { distinct } from '../../../lists';
import type { ConfigFile } from '../config';
import { idOf } from '../config-language/read-keys';
import type { LevelEntry } from '../game';
import { change, removeLink, setAlwaysOpen, withChanges, withLink } from '../menu/menu-edits';
import {
  chainEntryOf,
  iconPositionOf,
  isSameLevel,
  linksOf,
  MAX_LINKS,
  type Menu,
  menuOf,
  type MenuTree,
  nameIn,
  shownIn,
} from '../menu/menu-tree';
import type { MenuDraft } from './chains';

/** New missions that do not fit are left out, and `mendLinks` links them from elsewhere. */
function joinedLinks(menus: Versions<Menu>, name: string): string[] | undefined {
  const links = mapVersions(menus, (menu) => {
    const level = menu.named(name);
    return level ? linksOf(level) : [];
  });
  const spellings = new Map(
    Object.values(links).flatMap((all) => all.map((link) => [link.toLowerCase(), link])),
  );
  const ids = mergeMembers(mapVersions(links, (all) => distinct(all.map((link) => link.toLowerCase()))));
  const isNew = (id: string): boolean => menus.base.named(nameIn(id)) === undefined;
  const surplus = ids.length > MAX_LINKS ? ids.filter(isNew).slice(MAX_LINKS - ids.length) : [];
  const kept = ids.filter((id) => !surplus.includes(id));
  return kept.length > MAX_LINKS ? undefined : kept.map((id) => spellings.get(id) ?? id);
}

export function joinLinks(menus: Versions<Menu>, { config, clashes }: MenuDraft): MenuDraft {
  const joined = new Map(
    clashes.flatMap((clash) => {
      const [, name = ''] = clash.path;
      const links = idOf(clash.path) === idOf(['Levels', name, 'LevelLinks']) && joinedLinks(menus, name);
      return links ? [[clash, change(name, 'LevelLinks', links.join() || undefined)]] : [];
    }),
  );
  return {
    config: withChanges(config, [...joined.values()]),
    clashes: clashes.filter((clash) => !joined.has(clash)),
  };
}

export function shownOnlyIn(tree: MenuTree, ...others: readonly MenuTree[]): LevelEntry[] {
  const elsewhere = new Set(
    others.flatMap(({ shown }) => shown.map(({ level }) => level.name.toLowerCase())),
  );
  return tree.shown.flatMap(({ level }) => (elsewhere.has(level.name.toLowerCase()) ? [] : level));
}

/** The level that a side has put in the place of one. It is known by having taken over the icon's position. */
function heirOf(name: string, { base, earlier, later }: Versions<MenuTree>): string | undefined {
  const old = shownIn(base, name)?.level;
  const placeOf = (level: LevelEntry): string => Object.values(iconPositionOf(level)).join();
  return [earlier, later]
    .flatMap((side) => (shownIn(side, name) ? [] : shownOnlyIn(side, base)))
    .find((level) => old && placeOf(level) === placeOf(old))?.name;
}

/** A link that only the merge has cut leads to the level's heir, or is removed. */
function redirectLinks(config: ConfigFile, trees: Versions<MenuTree>): ConfigFile {
  const { screen } = trees.base;
  const ofSides = [...trees.earlier.links, ...trees.later.links];
  const cut = menuOf(config)[screen].links.find(({ from, reference, to }) => {
    if (to) return false;
    const same = ofSides.filter(
      (link) => link.reference === reference && isSameLevel(link.from.name, from.name),
    );
    return same.length > 0 && same.every((link) => link.to);
  });
  if (!cut) return config;
  const [without, heir] = [
    removeLink(config, cut.from.name, cut.reference),
    heirOf(nameIn(cut.reference), trees),
  ];
  const isChained = heir !== undefined && chainEntryOf(menuOf(without)[screen], heir);
  return redirectLinks(isChained ? withLink(without, screen, cut.from.name, heir) : without, trees);
}

/** The levels that could unlock one, best first: what did on its side, the heir of that, and so on up to the start. */
function unlockersOf(name: string, own: MenuTree, trees: Versions<MenuTree>): string[] {
  const names: (string | undefined)[] = [];
  for (let from = shownIn(own, name)?.unlockedBy; from; from = shownIn(own, from.name)?.unlockedBy)
    names.push(from.name, heirOf(from.name, trees));
  return names.filter((each) => each !== undefined);
}

/** Links each level that a side shows and the merge does not, unless the other side has hidden it. */
function showLost(config: ConfigFile, own: MenuTree, other: MenuTree, trees: Versions<MenuTree>): ConfigFile {
  return shownOnlyIn(own, menuOf(config)[own.screen]).reduce((result, { name }) => {
    const tree = menuOf(result)[own.screen];
    const isHidden = shownIn(trees.base, name) && !shownIn(other, name);
    if (isHidden || shownIn(tree, name) || !chainEntryOf(tree, name)) return result;
    const unlockers = unlockersOf(name, own, trees);
    const from = [...unlockers.flatMap((each) => shownIn(tree, each) ?? []), ...tree.shown].find(
      ({ level }) => linksOf(level).length < MAX_LINKS,
    );
    const linked = from ? withLink(result, own.screen, from.level.name, name) : result;
    // It was its side's start, which needs no unlocking.
    return redirectLinks(unlockers.length === 0 ? setAlwaysOpen(linked, name, true) : linked, trees);
  }, config);
}

export function mendLinks(config: ConfigFile, trees: Versions<MenuTree>): ConfigFile {
  const { earlier, later } = trees;
  // A chain that ends badly cuts every link beyond it, and those must stay for when it is repaired.
  if (menuOf(config)[later.screen].badEnd) return config;
  return showLost(showLost(redirectLinks(config, trees), earlier, later, trees), later, earlier, trees);
}
