// Rows 29 to 31 of the level checklist: what is wrong with the screens on which the player picks a level.
import { nearest } from '../../../closest-name';
import { error, type Problem, sortedBySeverity, type TextFix, warning } from '../../../problem';
import { plural } from '../../../units';
import { type ConfigFile, lookUp, placeIn, type Property } from '../config';
import { endOf } from '../config-edits';
import type { LevelEntry } from '../game';
import {
  chainEntryOf,
  levelsOffMenu,
  type Link,
  linksOf,
  MAX_LINKS,
  type Menu,
  menuOf,
  type MenuTree,
  nameIn,
  referenceTo,
  SCREEN_IDS,
  SCREENS,
} from './menu-tree';

/** The row of each code, and how serious it is. */
const MENU_CHECKLIST = {
  'menu-chain-loops': [29, error],
  'menu-chain-broken': [29, error],
  'menu-too-many-links': [29, error],
  'menu-pictures': [29, error],
  'menu-level-not-shown': [30, warning],
  'menu-link-dropped': [30, warning],
  'menu-link-case': [30, warning],
} as const;

export interface MenuFinding {
  readonly row: number;
  /** The name of the block that it is about. A bad start key has none. */
  readonly level?: string;
  readonly problem: Problem;
}

interface Details extends Pick<Problem, 'message' | 'remedy'> {
  readonly level?: LevelEntry;
  readonly at: number;
  readonly fix?: TextFix;
}

function finding(
  { config }: Menu,
  code: keyof typeof MENU_CHECKLIST,
  { level, at, ...details }: Details,
): MenuFinding {
  const [row, withSeverity] = MENU_CHECKLIST[code];
  return { row, level: level?.name, problem: withSeverity({ code, ...placeIn(config, at), ...details }) };
}

const propertiesOf = ({ config, name }: LevelEntry, ...keys: string[]): Property[] =>
  lookUp(config.properties, 'Levels', name, ...keys);

/** There is none for a key that is repeated, since an earlier copy would take over. */
function removalOf({ config }: Menu, copies: readonly Property[], label: string): TextFix | undefined {
  const [only, other] = copies;
  return only && !other ? { label, from: only.keyAt, to: endOf(config.text, only), insert: '' } : undefined;
}

function checkChain(menu: Menu, { screen, badEnd }: MenuTree): MenuFinding[] {
  if (!badEnd) return [];
  const [{ from: level, reference }, { startKey, title }] = [badEnd, SCREENS[screen]];
  const copies = level ? propertiesOf(level, 'NextLevel') : lookUp(menu.config.properties, 'Main', startKey);
  const [key, at] = [level ? `The NextLevel of ${level.name}` : startKey, copies[0]?.valueAt ?? 0];
  if (badEnd.loops)
    return [
      finding(menu, 'menu-chain-loops', {
        level,
        at,
        message: `${key} leads back to ${nameIn(reference)}, so the game hangs at start-up.`,
        remedy: `The last level of the ${title} must have no NextLevel.`,
        fix: removalOf(menu, copies, 'Remove this NextLevel'),
      }),
    ];
  const unchained = menu.levels.filter(({ name }) => !chainEntryOf(menu[screen], name));
  const meant = nearest(
    nameIn(reference),
    unchained.map(({ name }) => name),
  );
  const insert = meant === undefined ? undefined : referenceTo(meant);
  return [
    finding(menu, 'menu-chain-broken', {
      level,
      at,
      message: `${key} is ${reference}, which names no block of Levels, so the ${title} cannot be built.`,
      remedy: `Name a level as ${insert ?? referenceTo('Name')}${level ? ', or remove the key' : ''}.`,
      fix:
        insert === undefined
          ? undefined
          : { label: `Use ${insert}`, from: at, to: at + reference.length, insert },
    }),
  ];
}

function checkLink(menu: Menu, { screen }: MenuTree, { from: level, reference, to }: Link): MenuFinding[] {
  if (to?.reference === reference) return [];
  const copies = propertiesOf(level, 'LevelLinks');
  const { value = '', valueAt = 0 } = copies[0] ?? {};
  const at = valueAt + `,${value},`.indexOf(`,${reference},`);
  if (to)
    return [
      finding(menu, 'menu-link-case', {
        level,
        at,
        message: `${level.name} links to ${reference}, which the chain spells ${to.reference}. The game may take them for two levels.`,
        remedy: 'Use the same letter case.',
        fix: { label: `Use ${to.reference}`, from: at, to: at + reference.length, insert: to.reference },
      }),
    ];
  const [label, insert] = [
    'Remove the link',
    linksOf(level)
      .filter((each) => each !== reference)
      .join(),
  ];
  const exists = reference !== nameIn(reference) && menu.named(nameIn(reference)) !== undefined;
  return [
    finding(menu, 'menu-link-dropped', {
      level,
      at,
      message: `${level.name} links to ${reference}, which ${exists ? `is not in the NextLevel chain of the ${SCREENS[screen].title}` : 'names no block of Levels'}. The game drops the link.`,
      remedy: `${exists ? 'Add that level in the mission tree' : 'Correct the name'}, or remove the link.`,
      fix:
        insert === ''
          ? removalOf(menu, copies, label)
          : { label, from: valueAt, to: valueAt + value.length, insert },
    }),
  ];
}

function checkKeys(menu: Menu, level: LevelEntry): MenuFinding[] {
  const findings = [];
  const [links, pictures] = [linksOf(level), propertiesOf(level, 'MenuBMP')];
  if (links.length > MAX_LINKS)
    findings.push(
      finding(menu, 'menu-too-many-links', {
        level,
        at: propertiesOf(level, 'LevelLinks')[0]?.keyAt ?? 0,
        message: `${level.name} has ${links.length} links, and the game has room for ${MAX_LINKS}.`,
        remedy: 'Link some of those levels from another one.',
      }),
    );
  const paths = pictures[0]?.value.split(',');
  if (paths && (paths.length !== 3 || paths.includes('')))
    findings.push(
      finding(menu, 'menu-pictures', {
        level,
        at: pictures[0]?.valueAt ?? 0,
        message: `The MenuBMP of ${level.name} is not three paths, so the game crashes.`,
        remedy:
          'Give its pictures as hover,normal,locked, with no spaces. Without the key, the default ones are used.',
        fix: removalOf(menu, pictures, 'Use the default pictures'),
      }),
    );
  return findings;
}

function checkShown(menu: Menu): MenuFinding[] {
  const trees = SCREEN_IDS.map((screen) => menu[screen]);
  // A config without a start is a fragment, and a broken chain hides every level after the break.
  if (trees.every(({ chain }) => chain.length === 0) || trees.some(isCutShort)) return [];
  return levelsOffMenu(menu).map((level) => {
    const isChained = trees.some((tree) => chainEntryOf(tree, level.name));
    return finding(menu, 'menu-level-not-shown', {
      level,
      at: propertiesOf(level)[0]?.keyAt ?? 0,
      message: `${level.name} is on neither the missions screen nor the training screen: ${isChained ? 'no level that is shown links to it' : 'it is in neither NextLevel chain'}.`,
      remedy: 'If it is meant to be played, add it in the mission tree.',
    });
  });
}

const isCutShort = ({ badEnd }: MenuTree): boolean => badEnd?.loops === false;

/** Rows 29 and 30, errors first. */
export function menuFindings(config: ConfigFile): MenuFinding[] {
  const menu = menuOf(config);
  const all = [
    ...SCREEN_IDS.flatMap((screen) => checkChain(menu, menu[screen])),
    ...menu.levels.flatMap((level) => checkKeys(menu, level)),
    ...SCREEN_IDS.map((screen) => menu[screen]).flatMap((tree) =>
      tree.links.flatMap((link) => (!link.to && isCutShort(tree) ? [] : checkLink(menu, tree, link))),
    ),
    ...checkShown(menu),
  ];
  // Both screens may lead to the same levels.
  return [...new Map(all.map((each) => [each.problem.message, each])).values()];
}

export const checkMenu = (config: ConfigFile): Problem[] =>
  sortedBySeverity(menuFindings(config).map(({ problem }) => problem));

const COPY_SAVES = "Otherwise copy the game's Saves folder first.";
const REMEDY_FOR_MORE = `To keep them, let a new mission take the place of an existing one, or put it on the training screen. ${COPY_SAVES}`;
const REMEDY_FOR_FEWER = `To keep them, put another mission in the place of each one that is gone. ${COPY_SAVES}`;

/** Whether a `saved-games` warning is about missions that were added, and not removed. */
export const isAboutMoreMissions = ({ remedy }: Problem): boolean => remedy === REMEDY_FOR_MORE;

/** Row 31. `before` is the config that the game has read so far. */
export function checkSavedGames(before: ConfigFile, after: ConfigFile): Problem[] {
  const [was, is] = [menuOf(before).missions.shown.length, menuOf(after).missions.shown.length];
  if (was === is || was === 0) return [];
  const [start] = lookUp(after.properties, 'Main', SCREENS.missions.startKey);
  return [
    warning({
      code: 'saved-games',
      ...placeIn(after, start?.keyAt ?? 0),
      message: `The missions screen goes from ${plural(was, 'level')} to ${is}, so the game will blank every saved game at its next start. Restore does not bring them back.`,
      remedy: is > was ? REMEDY_FOR_MORE : REMEDY_FOR_FEWER,
    }),
  ];
}
