// A level made from nothing but a plan and the user's config.
import { nearest } from '../../../closest-name';
import { withExtension } from '../../../paths';
import { error, refuse, Refusal, warning } from '../../../problem';
import { alternatives, plural } from '../../../units';
import type { ConfigFile } from '../config';
import { addEntries, type Entry } from '../config-edits';
import type { RaidersGame } from '../game';
import { writeLayer } from '../map';
import { menuOf, SCREEN_IDS } from '../menu/menu-tree';
import { USUAL_EVENT_TABLE } from '../mission/event-table';
import { objectTypesOf } from '../mission/object-types';
import { writeObjects } from '../mission/object-writing';
import { newTextFile } from '../mission/saving';
import { writeProgram } from '../nerp/bytecode';
import { compile } from '../nerp/compile';
import { SourceFile } from '../nerp/source-map';
import { formatBriefing } from '../settings/briefing';
import { storedTitle } from '../settings/game-text';
import { USUAL_PRIORITIES } from '../settings/priorities';
import { keysAt, type Theme, themesOf, usesTheme } from '../settings/themes';
import { LAYERS } from '../terrain/grid';
import { type CavePlan, goalError, sizeError, sizeWarning } from './cave-plan';
import { fileNameFor, gamePathFor, type LevelDraft } from './level-draft';
import { type Crew, newCave } from './new-cave';

/** What a new mission takes from the config. */
export interface Ingredients extends Crew {
  readonly themes: readonly Theme[];
}

/** Refuses with everything that the config lacks. */
export function ingredientsOf(game: RaidersGame, config: ConfigFile): Ingredients {
  const [types, themes] = [objectTypesOf(game, config), themesOf(config)];
  const stores = types.offered.filter(({ kind, isStore }) => kind === 'building' && isStore);
  const raiders = types.offered.filter(({ kind }) => kind === 'raider');
  const store = stores.find(({ name }) => /^toolstation$/i.test(name)) ?? stores[0];
  const raider = raiders.find(({ name }) => /^pilot$/i.test(name)) ?? raiders[0];
  const needs = [
    [themes[0], 'texture set in Textures'],
    [keysAt(config, 'RockFallStyles')[0], 'style in RockFallStyles'],
    [keysAt(config, 'RockMonsterTypes')[0], 'creature in RockMonsterTypes'],
    [raider, 'raider in MiniFigureTypes'],
    [store, 'Tool Store: a type in BuildingTypes with StoreObjects TRUE in its Stats'],
  ] as const;
  const lacking = needs.filter(([found]) => found === undefined);
  if (store && raider && lacking.length === 0) return { types, themes, store, raider };
  const remedy = "A new mission needs one. Add it, or use the game's own Lego.cfg.";
  throw new Refusal(
    lacking.map(([, what]) =>
      error({ code: 'config-lacks', file: config.path, message: `The config has no ${what}.`, remedy }),
    ),
  );
}

function themeNamed({ path }: ConfigFile, themes: readonly Theme[], typed: string | undefined): Theme {
  const wanted = typed
    ?.trim()
    .replace(/^Textures::/i, '')
    .toLowerCase();
  const theme = themes.find(({ name }) => wanted === undefined || name.toLowerCase() === wanted);
  if (theme) return theme;
  const names = themes.map(({ name }) => name);
  const meant = nearest(wanted ?? '', names);
  const remedy = meant === undefined ? `Use ${alternatives(names)}.` : `Did you mean ${meant}?`;
  refuse({ code: 'no-such-theme', file: path, message: `Textures has no theme "${typed ?? ''}".`, remedy });
}

const scriptFor = (
  goal: number,
): string => `// The game runs this from the top on every frame. Each line is: condition ? action

// Wait until the player has closed the briefing.
GetObjectiveShowing ? Stop

// R0 is 0 only the first time here. Let the player do everything, and show line 1 of the message file.
GetR0 = 0 ? SetTutorialFlags 0
GetR0 = 0 ? SetMessagePermit 0
GetR0 = 0 ? SetMessageTimerValues 1000 500 8000
GetR0 = 0 ? SetMessage 1 1
GetR0 = 0 ? SetR0 1

// When its time is up, the game gets the message panel back.
GetMessageTimer = 0 ? AddR1 1
GetR1 = 1 ? SetMessagePermit 1

// Storing ${plural(goal, 'crystal')} wins.
GetCrystalsCurrentlyStored > ${goal - 1} ? SetLevelCompleted

// The mission is lost when no raider is left, and no Tool Store to bring one.
GetMiniFiguresOnLevel > 0 ? :NotLost
GetToolStoresBuilt = 0 ? SetLevelFail
NotLost:

// Add your own lines here.
`;

/** A picture that is missing crashes the game, so pictures are only taken from a level that is on the menu. */
function borrowedPictures(config: ConfigFile, theme: Theme): Entry[] {
  const shown = SCREEN_IDS.flatMap((screen) => menuOf(config)[screen].shown.map(({ level }) => level));
  const donors = [...shown.filter((level) => usesTheme(level, theme.name)).reverse(), ...shown];
  return ['ObjectiveImage640x480', 'MenuBMP'].flatMap((key): Entry[] => {
    const value = donors
      .map((level) => level.value(key))
      .find((each) => /^[^,]+,[^,]+,[^,]+$/.test(each ?? ''));
    return value === undefined ? [] : [[key, value]];
  });
}

const USUAL_ENTRIES: readonly Entry[] = Object.entries({
  BlockSize: '40',
  DigDepth: '40',
  RoughLevel: '6',
  RoofHeight: '40',
  SelBoxHeight: '10',
  AllowRename: 'TRUE',
  RecallOLObjects: 'TRUE',
  GenerateSpiders: 'TRUE',
});

const rewardFor = (goal: number): Entry[] => [
  ['Enable', 'TRUE'],
  ['Importance', Object.entries({ Crystals: '75', Timer: '25' })],
  ['Quota', Object.entries({ Crystals: String(goal), Timer: String(60 * (10 + goal)) })],
];

export type FreshPlan = Omit<CavePlan, 'theme'> & { readonly theme?: string };

export function freshLevel(
  game: RaidersGame,
  config: ConfigFile,
  name: string,
  title: string,
  plan: FreshPlan,
): LevelDraft {
  const [{ size, goal }, file] = [plan, config.path];
  const [badSize, tooLarge] = [sizeError(size), sizeWarning(size)];
  if (badSize !== undefined)
    refuse({
      code: 'bad-size',
      file,
      message: `A level cannot be ${size.width} by ${size.height}.`,
      remedy: badSize,
    });
  const badGoal = goalError(goal, size);
  if (badGoal !== undefined)
    refuse({ code: 'bad-goal', file, message: badGoal, remedy: 'Choose a goal in that range.' });

  const ingredients = ingredientsOf(game, config);
  const theme = themeNamed(config, ingredients.themes, plan.theme);
  const { grid, objects } = newCave({ ...plan, theme: theme.name }, ingredients);
  const [script, crystals] = [scriptFor(goal), plural(goal, 'energy crystal')];
  const briefing = {
    Objective: `Drill into the walls, and bring ${crystals} back to your Tool Store.`,
    Completion: 'The store is full. Good work, everyone!',
    Failure: 'This cave has beaten us for now. Have another go.',
  };
  const layers = (['surface', 'terrain', 'predug', 'cryOre'] as const).map(
    (layer) => [LAYERS[layer].key, writeLayer({ ...size, cells: grid[layer] })] as const,
  );
  const byKey: (readonly [key: string, bytes: Uint8Array])[] = [
    ...layers,
    ['OListFile', newTextFile(writeObjects(undefined, [], objects))],
    ['PTLFile', newTextFile(USUAL_EVENT_TABLE)],
    ['NERPFile', writeProgram(compile(new SourceFile(name, script), () => undefined).program)],
    ['NERPMessageFile', newTextFile(`We need ${crystals}. Start drilling!\n`)],
    ['ObjectiveText', newTextFile(formatBriefing(name, briefing))],
  ];
  const entries: Entry[] = [
    ['FullName', storedTitle(title)],
    ...theme.entries,
    ...USUAL_ENTRIES,
    ...byKey.map(([key]): Entry => [key, gamePathFor(name, key)]),
    ...borrowedPictures(config, theme),
    ['Priorities', USUAL_PRIORITIES],
    ['Reward', rewardFor(goal)],
  ];
  return {
    files: new Map([
      ...byKey.map(([key, bytes]) => [fileNameFor(name, key), bytes] as const),
      [withExtension(fileNameFor(name, 'NERPFile'), 'nrn'), newTextFile(script)],
    ]),
    addBlock: (text) => addEntries(text, ['Levels'], [[name, entries]]),
    notes:
      tooLarge === undefined
        ? []
        : [warning({ code: 'large-level', file, message: tooLarge, remedy: 'Try it in the game early.' })],
  };
}
