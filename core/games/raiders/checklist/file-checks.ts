// The level's block, and whether its files are there and fit together.
import { decodeLatin1 } from '../../../binary/latin1';
import { extensionOf, nameOf, withExtension } from '../../../paths';
import { nearest } from '../../../closest-name';
import { TextPlaces } from '../../../text/text-places';
import { alternatives } from '../../../units';
import { childrenAt, lookUp, numberOf, parseConfigText, placeIn } from '../config';
import { addEntries, removeKey, replaceValue } from '../config-edits';
import type { LevelEntry } from '../game';
import { salvageLayer } from '../map';
import {
  DROP_EVENTS,
  eventPairsOf,
  MAX_EVENT_PAIRS,
  pairFor,
  USUAL_EVENT_TABLE,
} from '../mission/event-table';
import { isLoaded } from '../mission/layer-files';
import { FILE_KEYS, fileNamedBy, type Mission, REQUIRED_FILE_KEYS } from '../mission/mission';
import { type MissionWriter, newTextFile } from '../mission/saving';
import { LAYER_IDS, LAYERS, type Size, TERRAIN } from '../terrain/grid';
import { objectiveSection } from '../texts';
import { type Finding, finding, type Fix, fixBy, placeOfKey, whereIs } from './finding';

const MIN_SIDE = 4;

const setKey = (mission: Mission, key: string, value: string): Fix =>
  fixBy(mission, `Set ${key} to ${value}`, (writer) => writer.set(key, value));

/** The keys whose value must name something elsewhere in the config. */
const NAMING_KEYS = [
  { key: 'TextureSet', block: 'Textures', prefix: 'Textures::', effect: 'fails to load' },
  { key: 'RockFallStyle', block: 'RockFallStyles', prefix: '', effect: 'crashes the game' },
  { key: 'EmergeCreature', block: 'RockMonsterTypes', prefix: '', effect: 'crashes the game' },
];

function checkNamingKeys(mission: Mission, entry: LevelEntry): Finding[] {
  const { properties } = entry.config;
  return NAMING_KEYS.flatMap(({ key, block, prefix, effect }) => {
    const value = entry.value(key);
    const path = prefix === '' ? [block, value ?? ''] : (value?.split('::') ?? ['']);
    if (lookUp(properties, ...path).length > 0) return [];
    const choices = childrenAt(properties, block).map((each) => prefix + each.key);
    const meant = nearest(value ?? '', choices) ?? choices[0];
    const fault = value === undefined ? `has no ${key}` : `has the ${key} ${value}, which is not in ${block}`;
    return finding(value === undefined ? 'level-key-missing' : 'level-key-invalid', {
      ...placeOfKey(entry, key),
      message: `${entry.name} ${fault}, so it ${effect}.`,
      remedy: meant ? `Use ${alternatives(choices.slice(0, 6))}.` : `The config needs a ${block} block too.`,
      fix: meant === undefined ? undefined : setKey(mission, key, meant),
    });
  });
}

function fixForMissing(
  mission: Mission,
  entry: LevelEntry,
  key: string,
  named: string | undefined,
): Fix | undefined {
  const folder = named?.replace(/[^\\/]*$/, '') ?? '';
  const isAlike = (name: string): boolean =>
    extensionOf(name) !== '' && extensionOf(name) === extensionOf(named ?? '');
  const inUse = new Set([...mission.paths.values()].map(nameOf));
  const spares = (mission.game?.copiesOf(folder) ?? []).flatMap((path) => mission.files.list(path));
  const meant = nearest(
    named?.slice(folder.length) ?? '',
    spares.filter((name) => isAlike(name) && !inUse.has(name)),
  );
  if (meant !== undefined) return fixBy(mission, `Use ${meant}`, (writer) => writer.set(key, folder + meant));
  if (key === 'PTLFile' && mission.paths.size > 0)
    return fixBy(mission, 'Add the usual event table', (writer) =>
      writer.writeFile(key, `${entry.name}.ptl`, newTextFile(USUAL_EVENT_TABLE)),
    );
  if (REQUIRED_FILE_KEYS.includes(key)) return undefined;
  return fixBy(mission, `Remove ${key}`, (writer) =>
    writer.editText(entry.config, (text) => removeKey(text, ['Levels', entry.name, key])),
  );
}

export function checkNamedFiles(mission: Mission, keys: readonly string[]): Finding[] {
  const { entry } = mission;
  if (!entry) return [];
  return keys.flatMap((key) => {
    const [named, isRequired] = [fileNamedBy(entry, key), REQUIRED_FILE_KEYS.includes(key)];
    if (mission.paths.has(key) || (named === undefined && !isRequired)) return [];
    const common = { ...placeOfKey(entry, key), fix: fixForMissing(mission, entry, key, named) };
    if (named === undefined) {
      const message = `${entry.name} has no ${key}, so it fails to load.`;
      return finding('level-key-missing', {
        ...common,
        message,
        remedy: `Add ${key} with the path of its file.`,
      });
    }
    const [source] = key === 'NERPFile' ? (mission.game?.copiesOf(withExtension(named, 'nrn')) ?? []) : [];
    return finding(isRequired ? 'level-file-missing' : 'optional-file-missing', {
      ...common,
      message: `The ${key} of ${entry.name} is ${named}, which is not in the game. The level ${isRequired ? 'fails to load' : 'loads without it'}.`,
      remedy:
        source === undefined
          ? `Add that file, or correct the path${isRequired ? '' : ' or remove the key'}.`
          : `Compile ${nameOf(source)}, with "brickyard nerp compile".`,
    });
  });
}

/** Without `hasFiles`, only the keys that name no file are checked. */
export function checkBlock(mission: Mission, hasFiles = true): Finding[] {
  const { entry } = mission;
  if (!entry) return [];
  const findings = [
    ...checkNamedFiles(mission, hasFiles ? FILE_KEYS : []),
    ...checkNamingKeys(mission, entry),
  ];
  if (numberOf(entry.value('BlockSize')) <= 0)
    findings.push(
      finding(entry.value('BlockSize') === undefined ? 'level-key-missing' : 'level-key-invalid', {
        ...placeOfKey(entry, 'BlockSize'),
        message: `${entry.name} has no BlockSize above 0, so its cells have no size.`,
        remedy: 'The usual one is 40.',
        fix: setKey(mission, 'BlockSize', '40'),
      }),
    );
  if (entry.value('FullName')?.includes('%'))
    findings.push(
      finding('title-has-percent', {
        ...placeOfKey(entry, 'FullName'),
        message: `The title of ${entry.name} has a %. The game takes that for a format code, and may crash.`,
        remedy: 'Write it out in words.',
      }),
    );
  return findings;
}

const formatSize = ({ width, height }: Size): string => `${width} by ${height}`;

export function checkMapSizes(mission: Mission): Finding[] {
  const { grid, layerFiles } = mission;
  const findings = LAYER_IDS.flatMap((layer) => {
    const [file, { title, isRequired }] = [layerFiles[layer], LAYERS[layer]];
    if (!file || isLoaded(file, grid)) return [];
    const filler = layer === 'terrain' ? TERRAIN.solid + file.offset : file.offset;
    const fit = (writer: MissionWriter) =>
      writer.writeMap(layer, salvageLayer(file.bytes, grid.width, grid.height, filler));
    const label = file.damage ? 'Leave the lost cells blank' : `Crop or pad it to ${formatSize(grid)}`;
    const fix = grid.width > 0 ? fixBy(mission, label, fit) : undefined;
    if (file.damage) {
      const { offset, message, remedy } = file.damage;
      return finding('map-damaged', { file: file.path, offset, message, remedy, fix });
    }
    return finding(isRequired ? 'map-size' : 'optional-map-size', {
      file: file.path,
      message: `This ${title} is ${formatSize(file.map ?? grid)}, and the level is ${formatSize(grid)}. The game ${isRequired ? 'fails to load the level' : 'leaves it out'}.`,
      remedy: 'Use a map of the same size, or crop and pad this one.',
      fix,
    });
  });
  if (Math.min(grid.width, grid.height) < MIN_SIDE && LAYER_IDS.some((layer) => layerFiles[layer]?.map))
    findings.push(
      finding('map-size', {
        ...whereIs(mission, LAYERS.surface.key),
        message: `The level is ${formatSize(grid)}, so it has no cell that could be floor.`,
        remedy: `Resize it to at least ${MIN_SIDE} each way.`,
      }),
    );
  return findings;
}

export function checkEventTable(mission: Mission): Finding[] {
  const table = mission.eventTable;
  if (!table) return [];
  const findings = [];
  const surplus = eventPairsOf(table)[MAX_EVENT_PAIRS];
  if (surplus) {
    const message = `The table has ${eventPairsOf(table).length} pairs, and the game has room for ${MAX_EVENT_PAIRS}.`;
    findings.push(
      finding('too-many-events', { ...placeIn(table, surplus.keyAt), message, remedy: 'Remove some.' }),
    );
  }
  const lacking = DROP_EVENTS.filter(
    ([from, to]) => pairFor(table, from)?.value.toLowerCase() !== to.toLowerCase(),
  );
  const [first] = lacking;
  if (!first) return findings;
  const withPair = (text: string, [from, to]: readonly [string, string]): string => {
    const pair = pairFor({ ...table, properties: parseConfigText(text) }, from);
    return pair ? replaceValue(text, pair, to) : addEntries(text, [], [[from, to]]);
  };
  return [
    ...findings,
    finding('event-missing', {
      ...placeIn(table, pairFor(table, first[0])?.keyAt ?? 0),
      message: `The table lacks the usual ${lacking.map((pair) => `"${pair.join(' ')}"`).join(' and ')}, so ${first[0] === 'ClearComplete' ? 'rubble does not give its usual ore' : 'walls do not drop what is buried in them'}.`,
      remedy: 'Unless that is intended, use the usual pairs.',
      fix: fixBy(mission, 'Use the usual pairs', (writer) =>
        writer.editText(table, (text) => lacking.reduce(withPair, text)),
      ),
    }),
  ];
}

export function checkObjective(mission: Mission): Finding[] {
  const { entry, paths, title } = mission;
  const { path, value: bytes } = mission.objectiveText ?? {};
  if (!entry || (bytes && objectiveSection(bytes, entry.name) !== undefined)) return [];
  const section = `[${entry.name}]\nObjective:\t${title}\nCompletion:\tWell done!\nFailure:\tThe mission has failed.\n`;
  const add = (writer: MissionWriter): MissionWriter =>
    path === undefined
      ? writer.writeFile('ObjectiveText', 'Objective.txt', newTextFile(section))
      : writer.editText({ path }, (text) => `${text}\n${section}`);
  return [
    finding('no-objective', {
      ...placeOfKey(entry, 'ObjectiveText'),
      message: `${entry.name} has no briefing: ${path === undefined ? 'it has no objective text' : `${nameOf(path)} has no section [${entry.name}]`}.`,
      remedy: 'Add a section of that name, with a line that starts with "Objective:".',
      fix: paths.size > 0 ? fixBy(mission, 'Add a briefing', add) : undefined,
    }),
  ];
}

/** The game swallows the one byte after a definition's path. If that is a bare LF, the next line is lost. */
export function checkMessageFile(mission: Mission): Finding[] {
  const { path: file, value: bytes } = mission.messages ?? {};
  const text = bytes ? decodeLatin1(bytes) : '';
  const at = text.search(/^[$:][^\r\n]*\n[^\r\n]/m);
  if (file === undefined || at < 0) return [];
  return [
    finding('message-line-ends', {
      file,
      ...new TextPlaces(text).at(at),
      message: 'This definition ends in a bare LF, so the game loses the line after it.',
      remedy: 'Save the file with CRLF line ends.',
      fix: fixBy(mission, 'Use CRLF', (writer) =>
        writer.write(file, newTextFile(text.replaceAll('\r\n', '\n'))),
      ),
    }),
  ];
}
