// The keys of a level's block, and of the blocks inside it.
import { type KeyRow, keyTable } from './key-help';

// prettier-ignore
export const LEVEL_KEYS = keyTable([
  ['SurfaceMap', '.map', 'Required. The height of each corner (usually High*.map). It sets the size of the level.'],
  ['TerrainMap', '.map', 'Required. The kind of rock in each cell, or lava or water (usually Surf*.map).'],
  ['PredugMap', '.map', 'Required. Which cells are wall, open floor, hidden cavern or slug hole (usually Dugg*.map).'],
  ['OListFile', '.ol', 'Required. The list of objects that the level starts with.'],
  ['PTLFile', '.ptl', 'Required. The table of which event leads to which.'],
  ['TextureSet', 'textures', 'Required. A block of Textures, such as Textures::Rock.'],
  ['RockFallStyle', 'rockFall', 'Required. A key of RockFallStyles. The game crashes without it.'],
  ['EmergeCreature', 'monster', 'Required, even with no emerge map: the game crashes without it. The monster that comes out of walls.'],
  ['BlockSize', 'number', 'Required. The width of a cell in world units, usually 40.'],
  ['FullName', 'text', "The title, with _ for each space. It must not hold %. The default is the block's name."],
  ['DigDepth', 'number', 'How far the floor lies below the top of the rock, usually 40.'],
  ['RoughLevel', 'number', 'World units for each step of the height map, usually 6.'],
  ['RoofHeight', 'number', 'The height of the ceiling, usually 40.'],
  ['SelBoxHeight', 'number', 'The height of the selection box, usually 10.'],
  ['UseRoof', 'boolean', 'Shows a ceiling in first-person view. On by default.'],
  ['CryOreMap', '.map', 'The crystals and ore that each wall drops.'],
  ['PathMap', '.map', 'Rubble and power paths. They count only on floor that is open at the start.'],
  ['ErodeMap', '.map', 'Which cells turn to lava, and how fast.'],
  ['FallinMap', '.map', 'Where landslides happen, and how often.'],
  ['EmergeMap', '.map', 'The cells that trigger monsters, and the walls that they come out of.'],
  ['BlockPointersMap', '.map', 'The numbers, 1 to 54, by which the script refers to cells.'],
  ['NERPFile', '.npl', 'The compiled script. Only the script can win the level.'],
  ['NERPMessageFile', '.txt', 'The messages that the script shows.'],
  ['ObjectiveText', '.txt', 'The briefing. The file needs a section that is named like this block.'],
  ['ObjectiveImage640x480', '.bmp', "The briefing's panel, as path,x,y."],
  ['InitialCrystals', 'number', 'Crystals put in store at the start, once for each Tool Store on open floor.'],
  ['InitialOre', 'number', 'Ore put in store at the start, once for each Tool Store on open floor.'],
  ['OxygenRate', 'number', 'Each second, each raider uses this many thousandths of one per cent of the air. With none left, the level is lost.'],
  ['MaxStolen', 'number', 'The level is lost when this many crystals have been stolen. By default there is no limit.'],
  ['BuildingMaxVariation', 'number', "The player cannot build on a cell whose corners differ by more world units than this. The default is 6."],
  ['BuildingTolerance', 'number', 'How much corners that other buildings have levelled may differ under a new one. The default is 4.'],
  ['ErodeTriggerTime', 'number', 'Seconds between one waiting cell beside lava starting to erode and the next. The default is 10.'],
  ['ErodeErodeTime', 'number', 'A cell turns to lava in 5 times this many seconds at the top speed, and 25 times at the lowest. The default is 5.'],
  ['ErodeLockTime', 'number', 'Seconds for which a power path is safe after it has stopped erosion once. The default is 60.'],
  ['FallinMultiplier', 'number', "Seconds between landslides, times the cell's rate in the fall-in map. The default is 1; the game's own levels use 20 to 75."],
  ['NumberOfLandSlidesTillCaveIn', 'number', 'Landslides on a cave-in cell before they spread to the cells around it. The default is 3.'],
  ['SafeCaverns', 'boolean', 'Stops landslides on and next to cells that are open at the start. On by default.'],
  ['NoFallins', 'boolean', 'Stops the random landslide that comes every 30 seconds. Those of the fall-in map go on.'],
  ['EmergeTimeOut', 'number', 'How long an emerge trigger rests, in ticks of 1/25 second. The default is 1500.'],
  ['Slug', 'monster', 'The creature that comes out of slug holes by itself. By default none does.'],
  ['InitialSlugTime', 'number', 'Seconds until the first slug. The default is 60.'],
  ['SlugTime', 'number', 'Seconds between slugs. The default is 60.'],
  ['BoulderAnimation', 'theme', 'The look of boulders: Rock (the default), Ice or Lava.'],
  ['FogColourRGB', 'other', "The fog's colour, as red:green:blue."],
  ['HighFogColourRGB', 'other', 'The second colour that the fog swings to, as red:green:blue.'],
  ['FogRate', 'number', 'Seconds in which the fog swings between its two colours. The default is 60.'],
  ['TrainTime', 'number', 'Seconds that training takes.'],
  ['UpgradeTime', 'number', 'Seconds that an upgrade takes.'],
  ['Video', '.avi', 'A film that plays before the level.'],
  ['GenerateSpiders', 'boolean', 'Spiders come out of walls that are dug.'],
  ['AllowRename', 'boolean', 'The player can name raiders.'],
  ['RecallOLObjects', 'boolean', 'Raiders in the object list take their names and training from the saved game.'],
  ['NoDrain', 'boolean', 'Switches draining off.'],
  ['NoGather', 'boolean', 'Switches gathering off.'],
  ['NoAutoEat', 'boolean', 'Raiders do not eat unless told to.'],
  ['NoMultiSelect', 'boolean', 'The player cannot select several units at once.'],
  ['DisableStartTeleport', 'boolean', 'Leaves out the teleport at the start of the level.'],
  ['DisableEndTeleport', 'boolean', 'Leaves out the teleport at the end of the level.'],
  ['NextLevel', 'level', 'The next in the chain that lists all levels. It unlocks nothing. A loop hangs the game as it starts.'],
  ['LevelLinks', 'level', 'Up to 15 levels that this one unlocks, with commas between. Letter case matters here.'],
  ['FrontEndOpen', 'boolean', 'The level can be played without first completing another.'],
  ['FrontEndX', 'number', "Pixels from the left of the missions screen, which is 640 wide, to the level's icon."],
  ['FrontEndY', 'number', "Pixels from the top of the missions screen to the level's icon."],
  ['MenuBMP', '.bmp', "The icon's three pictures, as hover,normal,locked. The game crashes if one is missing."],
  ['Priorities', 'block', 'The jobs that raiders do by themselves, the most urgent first.'],
  ['Reward', 'block', 'How the score is worked out. It does not decide whether the level is won.'],
]);

const PRIORITIES = 'GetIn Crystal Ore Repair Clearing Destruction Construction Reinforce Recharge'.split(' ');

export const PRIORITY_KEYS = keyTable(
  PRIORITIES.map((job): KeyRow => [
    `AI_Priority_${job}`,
    'boolean',
    'Whether this job starts switched on. The higher it is in the list, the more urgent it is.',
  ]),
);

export const REWARD_KEYS = keyTable([
  ['Enable', 'boolean', 'Whether the level is scored.'],
  ['Modifier', 'number', 'Adjusts the score.'],
  ['Importance', 'block', 'The weight of each part of the score.'],
  ['Quota', 'block', "The score's targets. They do not win the level."],
]);

const WITH_QUOTA = ['Crystals', 'Timer', 'Caverns', 'Constructions'];

export const IMPORTANCE_KEYS = keyTable(
  [...WITH_QUOTA, 'Oxygen', 'Figures'].map((part): KeyRow => [part, 'number', 'Its weight in the score.']),
);

export const QUOTA_KEYS = keyTable(
  WITH_QUOTA.map((part): KeyRow => [
    part,
    'number',
    'Its target for the score. Only the script wins the level.',
  ]),
);
