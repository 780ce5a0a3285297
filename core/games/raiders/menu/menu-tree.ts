// The two screens on which the player picks a level, worked out as the game does.
import { memoize } from '../../../memoize';
import { booleanOf, type ConfigFile, numberOf, valueAt } from '../config';
import { type LevelEntry, levelsIn } from '../game';

export const SCREENS = {
  missions: { startKey: 'StartLevel', title: 'missions screen' },
  training: { startKey: 'TutorialStartLevel', title: 'training screen' },
} as const;

export type Screen = keyof typeof SCREENS;
export const SCREEN_IDS = Object.keys(SCREENS) as Screen[];

export const MAX_LINKS = 15;

export interface ChainEntry {
  readonly level: LevelEntry;
  /** As the chain spells it, such as `Levels::Level01`. A link must have the same letter case. */
  readonly reference: string;
}

export interface ShownLevel {
  readonly level: LevelEntry;
  /** The level from which the walk first came to it. The start has none. */
  readonly unlockedBy?: LevelEntry;
}

export interface Link {
  readonly from: LevelEntry;
  /** As it is written in `LevelLinks`. */
  readonly reference: string;
  /** Undefined if the chain lacks it, so that the game drops the link. */
  readonly to?: ChainEntry;
  readonly unlocks: boolean;
}

export interface MenuTree {
  readonly screen: Screen;
  /** Follows `NextLevel`. A level's place in it is its place in saved games. */
  readonly chain: readonly ChainEntry[];
  /** A value that leads back into the chain or to no block. Without `from`, it is the start key's. */
  readonly badEnd?: { readonly from?: LevelEntry; readonly reference: string; readonly loops: boolean };
  /** In the order of the walk along `LevelLinks`. */
  readonly shown: readonly ShownLevel[];
  readonly links: readonly Link[];
}

export interface Menu extends Readonly<Record<Screen, MenuTree>> {
  readonly config: ConfigFile;
  readonly levels: readonly LevelEntry[];
  /** Finds a block in any letter case. */
  named(name: string): LevelEntry | undefined;
}

export interface IconPosition {
  readonly x: number;
  readonly y: number;
}

export const referenceTo = (name: string): string => `Levels::${name}`;

export const nameIn = (reference: string): string => reference.replace(/^Levels::/i, '');

export const isSameLevel = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const linksOf = (level: LevelEntry): string[] =>
  level.value('LevelLinks')?.split(',').filter(Boolean) ?? [];

export const iconPositionOf = (level: LevelEntry): IconPosition => ({
  x: Math.trunc(numberOf(level.value('FrontEndX'))),
  y: Math.trunc(numberOf(level.value('FrontEndY'))),
});

export const isAlwaysOpen = (level: LevelEntry): boolean => booleanOf(level.value('FrontEndOpen')) === true;

type Find = (reference: string) => LevelEntry | undefined;

function followChain(start: string | undefined, find: Find): Pick<MenuTree, 'chain' | 'badEnd'> {
  const chain = new Map<LevelEntry, ChainEntry>();
  let from: LevelEntry | undefined;
  for (let reference = start; reference !== undefined; reference = from.value('NextLevel')) {
    const level = find(reference);
    if (!level || chain.has(level))
      return { chain: [...chain.values()], badEnd: { from, reference, loops: level !== undefined } };
    chain.set(level, { level, reference });
    from = level;
  }
  return { chain: [...chain.values()] };
}

function walkLinks(chain: readonly ChainEntry[], find: Find): Pick<MenuTree, 'shown' | 'links'> {
  const inChain = new Map<LevelEntry | undefined, ChainEntry>(chain.map((entry) => [entry.level, entry]));
  const shown = new Map<LevelEntry, ShownLevel>();
  const links: Link[] = [];
  // A stack and not recursion, since a config may chain any number of levels.
  const toFollow: Pick<Link, 'from' | 'reference'>[] = [];
  function show(level: LevelEntry, unlockedBy?: LevelEntry): void {
    shown.set(level, { level, unlockedBy });
    for (const reference of linksOf(level).reverse()) toFollow.push({ from: level, reference });
  }
  if (chain[0]) show(chain[0].level);
  for (let link = toFollow.pop(); link; link = toFollow.pop()) {
    const to = inChain.get(find(link.reference));
    const unlocks = to !== undefined && !shown.has(to.level);
    links.push({ ...link, to, unlocks });
    if (unlocks) show(to.level, link.from);
  }
  return { shown: [...shown.values()], links };
}

export const menuOf = memoize((config: ConfigFile): Menu => {
  const levels = levelsIn(config);
  const byReference = new Map(levels.map((level) => [referenceTo(level.name).toLowerCase(), level]));
  const find: Find = (reference) => byReference.get(reference.toLowerCase());
  function treeOf(screen: Screen): MenuTree {
    const followed = followChain(valueAt(config.properties, 'Main', SCREENS[screen].startKey), find);
    return { screen, ...followed, ...walkLinks(followed.chain, find) };
  }
  const named = (name: string) => find(referenceTo(name));
  return { config, levels, named, missions: treeOf('missions'), training: treeOf('training') };
});

export const chainEntryOf = ({ chain }: MenuTree, name: string): ChainEntry | undefined =>
  chain.find(({ level }) => isSameLevel(level.name, name));

export const shownIn = ({ shown }: MenuTree, name: string): ShownLevel | undefined =>
  shown.find(({ level }) => isSameLevel(level.name, name));

/** The screen that shows a level. */
export const screenOf = (menu: Menu, name: string): Screen | undefined =>
  SCREEN_IDS.find((screen) => shownIn(menu[screen], name));

export function levelsOffMenu(menu: Menu): LevelEntry[] {
  const shown = new Set(SCREEN_IDS.flatMap((screen) => menu[screen].shown.map(({ level }) => level)));
  return menu.levels.filter((level) => !shown.has(level));
}
