// Joins the `NextLevel` chains of two sides, each of which has put its own missions after the same last level.
import { mergeMembers, mergeOrder, ordersClash } from '../../../compare/order';
import { mapVersions, type Versions } from '../../../compare/three-way';
import { type ConfigFile, valueAt } from '../config';
import { idOf } from '../config-language/read-keys';
import { follower, withChanges } from '../menu/menu-edits';
import {
  type ChainEntry,
  type Menu,
  menuOf,
  nameIn,
  type Screen,
  SCREEN_IDS,
  SCREENS,
} from '../menu/menu-tree';
import type { Clash } from './clash';

export interface MenuDraft {
  readonly config: ConfigFile;
  readonly clashes: readonly Clash[];
}

const idOfEntry = ({ level }: ChainEntry): string => level.name.toLowerCase();

/** A level has one `NextLevel`, so one that the sides have put on different screens goes where the later has it. */
function chainsOf(menus: Versions<Menu>, screen: Screen): Versions<string[]> {
  const chains = mapVersions(menus, (menu) => menu[screen].chain.map(idOfEntry));
  const here = new Set([...chains.base, ...chains.later]);
  const inLater = new Set(SCREEN_IDS.flatMap((each) => menus.later[each].chain.map(idOfEntry)));
  const inBase = new Set(SCREEN_IDS.flatMap((each) => menus.base[each].chain.map(idOfEntry)));
  const isElsewhere = (id: string): boolean => !here.has(id) && inLater.has(id) && !inBase.has(id);
  return { ...chains, earlier: chains.earlier.filter((id) => !isElsewhere(id)) };
}

export function joinChain(menus: Versions<Menu>, draft: MenuDraft, screen: Screen): MenuDraft {
  const chains = chainsOf(menus, screen);
  const trees = Object.values(menus).map((menu) => menu[screen]);
  // Where a chain ends badly, there is no telling which levels were meant to follow.
  if (trees.some(({ badEnd }) => badEnd)) return draft;

  const entries = new Map(trees.flatMap(({ chain }) => chain.map((entry) => [idOfEntry(entry), entry])));
  const [inBase, inLater] = [new Set(chains.base), new Set(chains.later)];
  const isNew = (name = ''): boolean => {
    const id = nameIn(name).toLowerCase();
    return entries.has(id) && !inBase.has(id);
  };
  const start = ['Main', SCREENS[screen].startKey];
  const keys = new Set([idOf(start), ...[...entries.keys()].map((id) => idOf(['Levels', id, 'NextLevel']))]);
  const inChain = draft.clashes.filter(({ path }) => keys.has(idOf(path)));
  // A new mission fits in anywhere. Two different ways through the old ones do clash.
  const solved = inChain.filter(({ path, earlier, later }) => [path[1], earlier, later].some(isNew));
  const clashes = draft.clashes.filter((clash) => !solved.includes(clash));
  const isContested = solved.length < inChain.length;
  if (!isContested && ordersClash(chains)) {
    const names = mapVersions(menus, (menu) => menu[screen].chain.map(({ level }) => level.name).join(' '));
    clashes.push({ path: ['Levels'], earlier: names.earlier, later: names.later, isOrder: true });
  }

  const ids = isContested
    ? mergeOrder(chains, chains.later).filter((id) => inLater.has(id) || !inBase.has(id))
    : mergeMembers(chains);
  const chain = ids.flatMap((id) => (menuOf(draft.config).named(id) && entries.get(id)) ?? []);
  const changes = [-1, ...chain.keys()]
    .map((index) => follower({ screen, chain }, index, chain[index + 1]?.reference))
    .filter(([path, value]) => valueAt(draft.config.properties, ...path) !== value);
  return { config: withChanges(draft.config, changes), clashes };
}
