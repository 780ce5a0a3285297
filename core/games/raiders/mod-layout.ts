import type { ModLayout } from '../../formats/mod-layout';
import { findName } from '../../paths';
import { refuseCafeteriaPatch } from './cafeteria';
import { freeWadName, isRaidersWad, wadNumber } from './install';

/** The community's tools unpack `LegoRR1.wad` to `LegoRR1`. That may lie in `Data`, hold a `Data`, or be inside another of its name. */
const UNPACKED_WAD = /^(?:(?:Data\/)?LegoRR(\d)\/)+(?:Data\/)?/i;

const rankOfArchive = (name: string): number => 1 + (wadNumber(name) ?? 0);

export const modLayout: ModLayout = {
  home: 'data',
  folders: ['Data'],
  unpackedArchive: /LegoRR\d/,
  needsNoManifest: true,
  rankOfArchive,
  locate(path, home) {
    const unpacked = home === undefined ? UNPACKED_WAD.exec(path) : null;
    // Beside the WAD that it came from, the folder is the one that has been edited.
    if (unpacked) return { path: path.slice(unpacked[0].length), rank: 1.5 + Number(unpacked[1]) };
    const isLoose = home === undefined || home === 'folder';
    return isLoose && /^Data\//i.test(path) ? { path: path.slice('Data/'.length), rank: 0 } : undefined;
  },
  layersIn(top) {
    const names = top.map(({ name }) => name);
    const wads = names.filter(isRaidersWad).sort((a, b) => rankOfArchive(b) - rankOfArchive(a));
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
  refusePackage: refuseCafeteriaPatch,
};
