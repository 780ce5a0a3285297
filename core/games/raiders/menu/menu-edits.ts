// Edits of the two screens. Each changes only the tokens that it must, and gives the config that results.
import { nearest } from '../../../closest-name';
import type { Files } from '../../../files';
import type { FilesEdit } from '../../../formats/loader';
import { distinct } from '../../../lists';
import { refuse } from '../../../problem';
import { type ConfigFile, configFrom, lookUp, placeIn } from '../config';
import { editText, type KeyPath, removeKey, setValue } from '../config-edits';
import type { LevelEntry } from '../game';
import { freePlaceNear, placeBelow } from './icon-places';
import {
  chainEntryOf,
  type IconPosition,
  iconPositionOf,
  isAlwaysOpen,
  isSameLevel,
  linksOf,
  MAX_LINKS,
  menuOf,
  type MenuTree,
  nameIn,
  referenceTo,
  type Screen,
  SCREEN_IDS,
  screenOf,
  SCREENS,
  shownIn,
} from './menu-tree';

/** The keys of a level's block that say where it is in the menu. */
export const PLACE_KEYS = ['NextLevel', 'LevelLinks', 'FrontEndX', 'FrontEndY', 'FrontEndOpen'];

export const withConfigText = ({ path }: Pick<ConfigFile, 'path'>, text: string): ConfigFile =>
  configFrom(path, text);

export function configEdit(files: Files, label: string, { path, text }: ConfigFile): FilesEdit {
  return { label, files: new Map([[path, editText(files.read(path) ?? new Uint8Array(), () => text)]]) };
}

/** Without a value, the key is removed. */
export type Change = readonly [path: KeyPath, value: string | undefined];

export const change = (level: string, key: string, value: string | undefined): Change => [
  ['Levels', level, key],
  value,
];

export function withChanges(config: ConfigFile, changes: readonly Change[]): ConfigFile {
  const apply = (text: string, [path, value]: Change): string =>
    value === undefined ? removeKey(text, path) : setValue(text, path, value);
  return withConfigText(config, changes.reduce(apply, config.text));
}

function refuseAt({ config, name }: LevelEntry, code: string, message: string, remedy: string): never {
  const [block] = lookUp(config.properties, 'Levels', name);
  refuse({ code, ...placeIn(config, block?.keyAt ?? 0), message, remedy });
}

/** Takes a block's name in any letter case, with or without `Levels::`, or else a level's title. */
export function findLevel(levels: readonly LevelEntry[], typed: string, file: string): LevelEntry {
  const wanted = nameIn(typed.trim());
  const found =
    levels.find(({ name }) => isSameLevel(name, wanted)) ??
    levels.find(({ title }) => isSameLevel(title, wanted));
  if (found) return found;
  const meant = nearest(
    wanted,
    levels.map(({ name }) => name),
  );
  const remedy = meant === undefined ? 'Name a block of Levels.' : `Did you mean ${meant}?`;
  refuse({ code: 'no-such-level', file, message: `There is no level "${typed}".`, remedy });
}

const levelNamed = (config: ConfigFile, name: string): LevelEntry =>
  findLevel(menuOf(config).levels, name, config.path);

function shownLevel(config: ConfigFile, name: string): { level: LevelEntry; tree: MenuTree } {
  const [menu, level] = [menuOf(config), levelNamed(config, name)];
  const screen = screenOf(menu, level.name);
  if (screen) return { level, tree: menu[screen] };
  const message = `${level.name} is on neither the missions screen nor the training screen.`;
  refuseAt(level, 'level-not-shown', message, 'Choose a level that the game shows.');
}

/** Changing a chain that ends badly would lose the levels that were meant to follow. */
function assertWholeChain(config: ConfigFile, { screen, badEnd }: MenuTree): void {
  if (!badEnd) return;
  const [code, remedy] = ['menu-chain-broken', 'Repair that first, with its fix in the mission tree.'];
  const fault = badEnd.loops ? 'leads back to' : 'has no block for';
  const message = `The NextLevel chain of the ${SCREENS[screen].title} ${fault} ${badEnd.reference}.`;
  if (badEnd.from) refuseAt(badEnd.from, code, message, remedy);
  refuse({ code, file: config.path, message, remedy });
}

/** Sets what comes after a place in the chain. Place -1 is the start key. */
export function follower(
  { screen, chain }: Pick<MenuTree, 'screen' | 'chain'>,
  index: number,
  reference: string | undefined,
): Change {
  const level = chain[index]?.level;
  return level ? change(level.name, 'NextLevel', reference) : [['Main', SCREENS[screen].startKey], reference];
}

function linksChange(level: LevelEntry, references: readonly string[]): Change {
  const links = distinct(references);
  if (links.length > Math.max(MAX_LINKS, linksOf(level).length)) {
    const message = `${level.name} would have ${links.length} links, and the game has room for ${MAX_LINKS}.`;
    refuseAt(level, 'menu-too-many-links', message, 'Link from another level, or remove some of its links.');
  }
  return change(level.name, 'LevelLinks', links.join() || undefined);
}

const leadsTo = (reference: string, name: string): boolean => isSameLevel(reference, referenceTo(name));

/** Puts other links in the place of each link to a level. */
const relink = (
  { chain }: MenuTree,
  { name }: LevelEntry,
  instead: (from: LevelEntry) => string[],
): Change[] =>
  chain
    .map(({ level }) => level)
    .filter((from) => from.name !== name && linksOf(from).some((link) => leadsTo(link, name)))
    .map((from) =>
      linksChange(
        from,
        linksOf(from).flatMap((link) => (leadsTo(link, name) ? instead(from) : link)),
      ),
    );

const unlinked = ({ name }: LevelEntry): Change[] => [
  change(name, 'NextLevel', undefined),
  change(name, 'LevelLinks', undefined),
];

export const moveIcon = (config: ConfigFile, name: string, { x, y }: IconPosition): ConfigFile =>
  withChanges(config, [
    change(name, 'FrontEndX', String(Math.round(x))),
    change(name, 'FrontEndY', String(Math.round(y))),
  ]);

export const setAlwaysOpen = (config: ConfigFile, name: string, isOpen: boolean): ConfigFile =>
  withChanges(config, [change(name, 'FrontEndOpen', isOpen ? 'TRUE' : undefined)]);

/** `reference` is as it is written in `LevelLinks`. */
export function removeLink(config: ConfigFile, from: string, reference: string): ConfigFile {
  const level = levelNamed(config, from);
  return withChanges(config, [
    linksChange(
      level,
      linksOf(level).filter((link) => link !== reference),
    ),
  ]);
}

function leaveChain(config: ConfigFile, name: string, screen: Screen): ConfigFile {
  const [tree, level] = [menuOf(config)[screen], levelNamed(config, name)];
  const index = tree.chain.findIndex((entry) => entry.level === level);
  if (index < 0) return config;
  assertWholeChain(config, tree);
  const next = tree.chain[index + 1];
  if (screen === 'missions' && tree.chain.length === 1)
    refuseAt(
      level,
      'last-mission',
      `${level.name} is the only level of the missions screen.`,
      'Add another first.',
    );
  const unlocked = tree.links.flatMap(({ from, to, unlocks }) =>
    from === level && unlocks && to ? to.reference : [],
  );
  const unlockedBy = shownIn(tree, level.name)?.unlockedBy;
  const changes = [
    ...relink(tree, level, (from) => (from === unlockedBy ? unlocked : [])),
    follower(tree, index - 1, next?.reference),
    ...unlinked(level),
  ];
  if (index === 0 && next) {
    const links = [...linksOf(next.level), ...unlocked];
    const isOther = (link: string): boolean => !leadsTo(link, level.name) && !leadsTo(link, next.level.name);
    changes.push(linksChange(next.level, links.filter(isOther)));
  }
  return withChanges(config, changes);
}

/** Its block stays. The levels that it unlocked pass to the one that unlocked it, so that they are still shown. */
export const takeOffMenu = (config: ConfigFile, name: string): ConfigFile =>
  SCREEN_IDS.reduce((result, screen) => leaveChain(result, name, screen), config);

/** At the end, so that every other level keeps its place in saved games. */
export function addToChain(config: ConfigFile, name: string, screen: Screen): ConfigFile {
  if (chainEntryOf(menuOf(config)[screen], name)) return config;
  const without = takeOffMenu(config, name);
  const [tree, level] = [menuOf(without)[screen], levelNamed(without, name)];
  assertWholeChain(without, tree);
  const last = follower(tree, tree.chain.length - 1, referenceTo(level.name));
  return withChanges(without, [last, change(level.name, 'NextLevel', undefined)]);
}

export function withLink(config: ConfigFile, screen: Screen, from: string, to: string): ConfigFile {
  const level = levelNamed(config, from);
  if (linksOf(level).some((link) => leadsTo(link, to))) return config;
  const reference = chainEntryOf(menuOf(config)[screen], to)?.reference ?? referenceTo(to);
  return withChanges(config, [linksChange(level, [...linksOf(level), reference])]);
}

/** An icon that has a free place already keeps it. */
function withFreePlace(
  config: ConfigFile,
  screen: Screen,
  name: string,
  near: LevelEntry | undefined,
): ConfigFile {
  const level = levelNamed(config, name);
  const wanted =
    level.value('FrontEndY') === undefined ? placeBelow(near && iconPositionOf(near)) : iconPositionOf(level);
  return moveIcon(config, level.name, freePlaceNear(menuOf(config)[screen], level.name, wanted));
}

/** Links two levels. One that is on no screen joins that of the other. */
export function addLink(config: ConfigFile, from: string, to: string): ConfigFile {
  const [{ level, tree }, target] = [shownLevel(config, from), levelNamed(config, to)];
  if (target === level)
    refuseAt(level, 'bad-link', `${level.name} cannot unlock itself.`, 'Choose another level.');
  if (shownIn(tree, target.name)) return withLink(config, tree.screen, level.name, target.name);
  if (screenOf(menuOf(config), target.name))
    refuseAt(
      target,
      'bad-link',
      `${target.name} is on the other screen than ${level.name}.`,
      'Move it there first.',
    );
  const linked = withLink(addToChain(config, target.name, tree.screen), tree.screen, level.name, target.name);
  return withFreePlace(linked, tree.screen, target.name, level);
}

/** Puts a level on a screen, open from the start, and takes it off the other. */
export function moveToScreen(config: ConfigFile, name: string, screen: Screen): ConfigFile {
  const level = levelNamed(config, name);
  if (shownIn(menuOf(config)[screen], level.name)) return config;
  const chained = addToChain(config, level.name, screen);
  // Only linked levels are shown. Beside the last open one is where a new player looks.
  const roomy = menuOf(chained)[screen].shown.flatMap((each) =>
    each.level.name !== level.name && linksOf(each.level).length < MAX_LINKS ? each.level : [],
  );
  const from = roomy.findLast(isAlwaysOpen) ?? roomy[0];
  const linked = from ? withLink(chained, screen, from.name, level.name) : chained;
  return setAlwaysOpen(withFreePlace(linked, screen, level.name, from), level.name, true);
}

/** The level gets the other's icon position, links and place in saved games. The other keeps its block, off the menu. */
export function takePlaceOf(config: ConfigFile, name: string, other: string): ConfigFile {
  const own = levelNamed(config, name);
  if (own === shownLevel(config, other).level)
    refuseAt(own, 'bad-link', `${own.name} cannot take its own place.`, 'Choose another level.');
  const without = takeOffMenu(config, own.name);
  const { level: old, tree } = shownLevel(without, other);
  assertWholeChain(without, tree);
  const reference = referenceTo(own.name);
  return withChanges(without, [
    ...PLACE_KEYS.map((key) => change(own.name, key, old.value(key))),
    linksChange(
      own,
      linksOf(old).filter((link) => !leadsTo(link, old.name)),
    ),
    ...SCREEN_IDS.flatMap((screen) => {
      const each = menuOf(without)[screen];
      const index = each.chain.findIndex(({ level }) => level === old);
      return index < 0 ? [] : [follower(each, index - 1, reference), ...relink(each, old, () => [reference])];
    }),
    ...unlinked(old),
  ]);
}

/** Where a level is to go. */
export type Placement =
  | { readonly kind: 'open'; readonly screen: Screen }
  | { readonly kind: 'after'; readonly level: string }
  /** With `isOpen`, it can be played at once, even if the level that it replaces could not. */
  | { readonly kind: 'replace'; readonly level: string; readonly isOpen?: boolean };

export function place(config: ConfigFile, name: string, placement: Placement): ConfigFile {
  if (placement.kind === 'open') return moveToScreen(config, name, placement.screen);
  if (placement.kind === 'after') return addLink(config, placement.level, name);
  const replaced = takePlaceOf(config, name, placement.level);
  return placement.isOpen ? setAlwaysOpen(replaced, name, true) : replaced;
}
