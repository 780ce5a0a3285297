// Which circuit a track is in, and who drives there. See section 1 of docs/formats/racers-track.md.
import { type Files, findIn } from '../../../files';
import { distinct } from '../../../lists';
import { foldCase, nameOf } from '../../../paths';
import { driversOf, loadGarage } from '../models/cars';
import { commonFolderOf, ModelLoader, peek } from '../models/loader';
import { readEntries } from '../tokens/entries';
import { menusOf, racesOn, RCB } from '../track/titles';

const CRB = { circuits: 0x27, drivers: 0x28 };

/** This is used when the game's own race list is not available. The digits in a folder's name are not its circuit. */
const RETAIL_CIRCUITS = [
  { ids: ['c0', 'c3'], folders: ['RACEC0R1', 'RACEC1R0', 'RACEC0R3', 'RACEC0R2'] },
  { ids: ['c1', 'c4'], folders: ['RACEC1R1', 'RACEC0R0', 'RACEC1R3', 'RACEC1R2'] },
  { ids: ['c2', 'c5'], folders: ['RACEC2R0', 'RACEC2R1', 'RACEC2R2', 'RACEC2R3'] },
  { ids: ['c6'], folders: ['RACEC3R0'] },
];

/** The ids of the circuits that race on a track, with the mirrored ones last. */
export function circuitsAt(files: Files, folder: string): string[] {
  const races = racesOn(files, folder);
  if (!races)
    return RETAIL_CIRCUITS.find(({ folders }) => folders.includes(foldCase(nameOf(folder))))?.ids ?? [];
  const ordered = races.toSorted((a, b) => Number(!!a.child(RCB.mirrored)) - Number(!!b.child(RCB.mirrored)));
  return distinct(ordered.flatMap((race) => race.string(RCB.circuit) ?? []));
}

/** The menus count circuits from 1, and their ids from 0. */
export function circuitTitle(id: string): string {
  const number = /^c(\d+)$/i.exec(id)?.[1];
  return `Circuit ${number === undefined ? id : Number(number) + 1}`;
}

/** The name of the driver in each start slot, where the game's lists say. */
export function driversAt(files: Files, folder: string): (string | undefined)[] {
  const [[id], menus, common] = [
    circuitsAt(files, folder),
    menusOf(files, folder),
    commonFolderOf(files, folder),
  ];
  if (id === undefined || menus === undefined || common === undefined) return [];
  const circuits = peek(files, findIn(files, menus, 'LEGORACE.CRB'), readEntries)?.value.top.records(
    CRB.circuits,
  );
  const codes = circuits
    ?.find(({ name }) => foldCase(name) === foldCase(id))
    ?.child(CRB.drivers)?.stringsInside;
  if (!codes) return [];
  const drivers = driversOf(files, loadGarage(new ModelLoader(files), common));
  return codes.map((code) => {
    const driver = drivers.find((each) => foldCase(each.code) === foldCase(code));
    // A driver that the string table lacks is named by its code, which says less than its slot.
    return driver?.name === driver?.code ? undefined : driver?.name;
  });
}
