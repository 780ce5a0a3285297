// Every key of a level's block that the form edits, in plain words.
import { capitalize } from '../../../units';
import type { ConfigFile } from '../config';
import { REQUIRED_FILE_KEYS } from '../mission/mission';
import { LAYERS } from '../terrain/grid';
import {
  choiceSetting,
  colourSetting,
  numberSetting,
  pathSetting,
  type Setting,
  switchSetting,
} from './setting';
import { bouldersOf, keysAt } from './themes';

export interface SettingGroup {
  readonly title: string;
  readonly settings: readonly Setting[];
}

const TICKS_PER_SECOND = 25;

/** A raider uses a thousandth of the rate, in per cent, each second. The same formula converts both ways. */
const airScale = (value: number): number => 100_000 / 60 / value;

const seconds = (key: string, label: string, usual: number, hint?: string): Setting =>
  numberSetting(key, { label, hint, unit: 's', placeholder: String(usual), min: 0.04 });

const count = (key: string, label: string, placeholder: string, hint?: string): Setting =>
  numberSetting(key, { label, hint, placeholder, isWhole: true });

const length = (key: string, label: string, placeholder: number, hint: string): Setting =>
  numberSetting(key, { label, hint, unit: 'units', placeholder: String(placeholder) });

const weight = (key: string, label: string): Setting =>
  numberSetting(`Reward::Importance::${key}`, { label, unit: '% of score', placeholder: '0', max: 100 });

const flag = (key: string, label: string): Setting => switchSetting(key, { label });
const unless = (key: string, label: string): Setting => switchSetting(key, { label, isInverted: true });

const file = (key: string, label: string): Setting =>
  pathSetting(key, { label, isRequired: REQUIRED_FILE_KEYS.includes(key) });

const creatures = (config: ConfigFile): string[] => keysAt(config, 'RockMonsterTypes');

const FOR_EACH_STORE = 'Given once for each Tool Store on the open floor.';

export const SETTING_GROUPS: readonly SettingGroup[] = [
  {
    title: 'Supplies and air',
    settings: [
      count('InitialCrystals', 'Crystals at the start', '0', FOR_EACH_STORE),
      count('InitialOre', 'Ore at the start', '0', FOR_EACH_STORE),
      numberSetting('OxygenRate', {
        label: 'Air for one raider',
        hint: 'Two raiders use it up in half the time. Without air, the mission is lost.',
        unit: 'min',
        placeholder: 'Endless',
        min: 0.1,
        max: 10_000,
        scale: { toShown: airScale, toStored: airScale },
      }),
      count(
        'MaxStolen',
        'Limit of stolen crystals',
        'No limit',
        'The mission is lost when this many are stolen.',
      ),
      unless('NoDrain', 'Crystals can be drained'),
    ],
  },
  {
    title: 'Creatures',
    settings: [
      choiceSetting('EmergeCreature', { label: 'Monster', options: creatures }),
      numberSetting('EmergeTimeOut', {
        label: 'Rest between monsters',
        hint: 'How long a trigger waits before it brings out another.',
        unit: 's',
        placeholder: '60',
        min: 1 / TICKS_PER_SECOND,
        scale: { toShown: (ticks) => ticks / TICKS_PER_SECOND, toStored: (time) => time * TICKS_PER_SECOND },
      }),
      choiceSetting('Slug', {
        label: 'From slug holes',
        placeholder: 'Nothing',
        options: (config) => ['', ...creatures(config)],
      }),
      seconds('InitialSlugTime', 'First slug after', 60),
      seconds('SlugTime', 'Then one every', 60),
      flag('GenerateSpiders', 'Spiders come from dug walls'),
      unless('NoGather', 'Monsters gather boulders'),
    ],
  },
  {
    title: 'Landslides and lava',
    settings: [
      unless('NoFallins', 'A random landslide every 30 s'),
      switchSetting('SafeCaverns', {
        label: 'Safe caverns',
        hint: 'No landslide on or beside the floor that is open at the start.',
        isOnByDefault: true,
      }),
      seconds(
        'FallinMultiplier',
        'Fastest landslide timer',
        1,
        'Slower cells take 2, 3 or 4 times as long. Missions usually have 20 to 75.',
      ),
      count('NumberOfLandSlidesTillCaveIn', 'Slides until they spread', '3'),
      seconds(
        'ErodeTriggerTime',
        'Lava spreads every',
        10,
        'How often a waiting cell beside lava starts to erode.',
      ),
      seconds(
        'ErodeErodeTime',
        'Erosion step',
        5,
        'A cell turns to lava in 5 of these at the fastest speed, and in 25 at the slowest.',
      ),
      seconds('ErodeLockTime', 'A path holds lava off for', 60),
    ],
  },
  {
    title: 'Raiders',
    settings: [
      seconds('TrainTime', 'Training takes', 0),
      seconds('UpgradeTime', 'An upgrade takes', 0),
      flag('AllowRename', 'Raiders can be named'),
      flag('RecallOLObjects', 'Placed raiders keep saved training'),
      unless('NoAutoEat', 'Raiders eat when hungry'),
      unless('NoMultiSelect', 'Several can be selected at once'),
      unless('DisableStartTeleport', 'Teleport in at the start'),
      unless('DisableEndTeleport', 'Teleport out at the end'),
    ],
  },
  {
    title: 'Score',
    settings: [
      flag('Reward::Enable', 'Give a score'),
      numberSetting('Reward::Modifier', { label: 'Modifier', placeholder: '0', min: -100, max: 100 }),
      weight('Crystals', 'Crystals'),
      weight('Timer', 'Time'),
      weight('Caverns', 'Caverns'),
      weight('Constructions', 'Buildings'),
      weight('Oxygen', 'Air left'),
      weight('Figures', 'Raiders'),
      count(
        'Reward::Quota::Crystals',
        'Target: crystals',
        '0',
        'Only for the score. The script decides when the mission is won.',
      ),
      numberSetting('Reward::Quota::Timer', {
        label: 'Target: time',
        unit: 'min',
        placeholder: '0',
        scale: { toShown: (time) => time / 60, toStored: (minutes) => Math.round(minutes * 60) },
      }),
      count('Reward::Quota::Caverns', 'Target: caverns found', '0'),
      count('Reward::Quota::Constructions', 'Target: buildings', '0'),
    ],
  },
  {
    title: 'Look',
    settings: [
      choiceSetting('RockFallStyle', {
        label: 'Falling rock',
        options: (config) => keysAt(config, 'RockFallStyles'),
      }),
      choiceSetting('BoulderAnimation', {
        label: 'Boulders',
        placeholder: 'Default',
        options: (config) => ['', ...bouldersOf(config)],
      }),
      colourSetting('FogColourRGB', { label: 'Fog' }),
      colourSetting('HighFogColourRGB', { label: 'Fog changes to' }),
      seconds('FogRate', 'Fog changes in', 60),
      switchSetting('UseRoof', { label: 'A ceiling in first-person view', isOnByDefault: true }),
    ],
  },
  {
    title: 'Dimensions',
    settings: [
      numberSetting('BlockSize', {
        label: 'Width of a cell',
        unit: 'units',
        placeholder: '40',
        min: 1,
        required: 40,
      }),
      length('DigDepth', 'Height of walls', 0, 'Usually 40.'),
      length('RoughLevel', 'One height step', 0, 'Usually 6. At 0 the ground is flat.'),
      length('RoofHeight', 'Height of the ceiling', 0, 'Usually 40.'),
      length('SelBoxHeight', 'Selection box height', 0, 'Usually 10.'),
      length(
        'BuildingMaxVariation',
        'Steepest building site',
        6,
        "The greatest difference in height between a cell's corners.",
      ),
      length(
        'BuildingTolerance',
        'Beside other buildings',
        4,
        'The same, for corners that other buildings have levelled.',
      ),
    ],
  },
  {
    title: 'Files',
    settings: [
      file('NERPFile', 'Script'),
      file('NERPMessageFile', 'Messages'),
      file('ObjectiveText', 'Briefing'),
      pathSetting('ObjectiveImage640x480', { label: 'Briefing panel', parts: 'picture,x,y' }),
      pathSetting('MenuBMP', { label: 'Icon in the menu', parts: 'hover,normal,locked' }),
      file('Video', 'Film before the mission'),
      file('OListFile', 'Objects'),
      file('PTLFile', 'Event table'),
      ...Object.values(LAYERS).map(({ key, title }) => file(key, capitalize(title))),
    ],
  },
];
