import type { ModLayout } from '../../formats/mod-layout';
import { findName } from '../../paths';
import { DATA_HOME, refuseCafeteriaPatch } from './cafeteria';
import { byPriority, freeWadName, isRaidersWad, wadNumber } from './install';

/**
 * Community tools unpack `LegoRR1.wad` to `LegoRR1`, which may be in `Data`, contain a `Data`, or be nested
 * in itself.
 */
const UNPACKED_WAD = /^(?:(?:Data\/)?LegoRR(\d)\/)+(?:Data\/)?/i;

export const modLayout: ModLayout = {
  home: DATA_HOME,
  folders: ['Data'],
  unpackedArchive: /LegoRR\d/,
  needsNoManifest: true,
  rankOfArchive: (name) => 1 + (wadNumber(name) ?? 0),
  locate(path, home) {
    const unpacked = home === undefined ? UNPACKED_WAD.exec(path) : null;
    // An unpacked folder overrides the WAD that it came from, since the folder is what gets edited.
    if (unpacked) return { path: path.slice(unpacked[0].length), rank: 1.5 + Number(unpacked[1]) };
    const isLoose = home === undefined || home === 'folder';
    return isLoose && /^Data\//i.test(path) ? { path: path.slice('Data/'.length), rank: 0 } : undefined;
  },
  layersIn(top) {
    const names = top.map(({ name }) => name);
    const wads = names.filter(isRaidersWad).sort(byPriority);
    const data = findName(names, 'Data');
    if (wads.length === 0 && data === undefined) return undefined;
    return { layers: [...wads, data ?? 'Data'], forNewFiles: data ?? 'Data' };
  },
  isMainArchive: isRaidersWad,
  overlay: {
    title: 'WAD',
    hint: "Put it beside the game's WADs. It overrides them because its number is higher.",
    howToUse: "Name it LegoRRn.wad, with a number above the game's own.",
    fileName: freeWadName,
  },
  patchForm: {
    title: 'Cafeteria patch',
    hint: 'A .wadp with only the keys and files that you changed. It has not been tried in Cafeteria itself.',
    extension: 'wadp',
  },
  refusePackage: refuseCafeteriaPatch,
};
