import type { ModLayout } from '../../formats/mod-layout';
import { extensionOf, foldCase } from '../../paths';
import { refuse } from '../../problem';
import { patchManifest, piaProblem } from './patchit';

const FOLDERS = ['GAMEDATA', 'MENUDATA'];

export const modLayout: ModLayout = {
  home: 'jam',
  folders: FOLDERS,
  besideProgram: ['tun'],
  checksFilesAlone: true,
  locate: (path) => (/^(GAMEDATA|MENUDATA)\//i.test(path) ? { path, rank: 0 } : undefined),
  layersIn(top) {
    const findNamed = (...names: string[]) => top.filter(({ name }) => names.includes(foldCase(name)));
    const isLoose = findNamed(...FOLDERS).length > 0;
    // An install that runs from loose files has an empty archive, or none.
    const jams = findNamed('LEGO.JAM').filter((file) => file.isArchive && (file.holdsFiles || !isLoose));
    if (jams.length === 0 && !isLoose && findNamed('LEGORACERS.EXE').length === 0) return undefined;
    return { layers: [...jams.map(({ name }) => name), ''], forNewFiles: jams[0]?.name ?? '' };
  },
  isMainArchive: (name) => foldCase(name) === 'LEGO.JAM',
  overlay: {
    title: 'MOD.JAM',
    hint: 'For a loader that reads it before LEGO.JAM, such as the DINPUT.dll proxy.',
    howToUse: 'The game reads MOD.JAM only with a loader such as the DINPUT.dll proxy.',
    fileName: () => 'MOD.JAM',
  },
  foreignManifest: patchManifest,
  refusePackage(name, files) {
    if (files.length === 0 && extensionOf(name) === 'pia') refuse(piaProblem(name));
  },
};
