// A race needs files in COMMON whose names only the game's own tracks can tell. See section 2 of
// docs/formats/racers-new-track.md.
import { findIn, type Folder } from '../../../../files';
import { compareText, joinPath, nameOf } from '../../../../paths';
import { ignoreRefusal, type Problem, refuse, warning } from '../../../../problem';
import { captionOf } from '../caption';
import { TRACK } from '../../models/load-order';
import { readEntries } from '../../tokens/entries';
import { formatKeyword, formatString } from '../../tokens/notation';
import { manifestIn } from '../../track/folders';
import { racesOn } from '../../track/titles';

const RAB = {
  fonts: 0x2d,
  pictures: 0x2f,
  music: 0x30,
  bricks: 0x33,
  emitters: 0x3a,
  sounds: 0x3c,
  voices: 0x3d,
  global: 0x40,
};

/** The string of each key that the game cannot do without, and what it names. */
const REQUIRED = [
  [RAB.global, 0, 'the shared scene'],
  [RAB.fonts, 0, 'the fonts'],
  [RAB.pictures, 0, "the HUD's pictures"],
  [RAB.sounds, 0, 'the shared sounds'],
  [RAB.emitters, 0, 'the shared particles'],
  [RAB.bricks, 1, "the power-ups' animation"],
  [RAB.bricks, 2, "the power-ups' scene"],
] as const;

export interface Donor {
  /** Keys for the new RAB, as token text. */
  readonly keys: string;
  /** What is copied into the new folder. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The number of the loading screen's caption in GAME.SRF. */
  readonly caption: number;
  readonly problems: readonly Problem[];
}

export function readDonor(folder: Folder): Donor {
  const { files, path } = folder;
  const manifest = manifestIn(files, path);
  const remedy = "Name one of the game's own tracks, such as LEGO.JAM/GAMEDATA/RACEC0R0.";
  const bytes = manifest === undefined ? undefined : files.read(manifest);
  if (manifest === undefined || !bytes)
    refuse({
      code: 'not-a-track',
      file: path,
      message: 'There is no track here to take the shared files from.',
      remedy,
    });
  const track = readEntries(manifest, bytes).top.child(TRACK);
  const lacking = REQUIRED.filter(([key, position]) => !track?.string(key, position));
  if (lacking.length > 0) {
    const names = lacking.map(([key, , title]) => `${title} (${formatKeyword(key)})`).join(', ');
    refuse({
      code: 'bad-donor',
      file: manifest,
      message: `This track does not name ${names}, which every race needs.`,
      remedy,
    });
  }

  const text = (key: number, position = 0): string => formatString(track?.string(key, position) ?? '');
  const music = track?.string(RAB.music);
  const list = music ? findIn(files, path, music) : undefined;
  const listBytes = list === undefined ? undefined : files.read(list);
  const kept = [
    RAB.global,
    RAB.fonts,
    RAB.pictures,
    RAB.sounds,
    RAB.voices,
    ...(listBytes ? [RAB.music] : []),
  ];
  const message = `This names the music list ${music ?? ''}, which is not in its folder, so the new track has no music.`;
  return {
    keys: [
      ...kept.filter((key) => track?.string(key)).map((key) => `${formatKeyword(key)} ${text(key)}`),
      `${formatKeyword(RAB.emitters)} ${text(RAB.emitters)} "local.emf"`,
      `${formatKeyword(RAB.bricks)} "powerup.pwf" ${text(RAB.bricks, 1)} ${text(RAB.bricks, 2)}`,
    ].join(' '),
    files: new Map(list && listBytes ? [[nameOf(list).toUpperCase(), listBytes]] : []),
    caption: captionOf(folder) ?? 0,
    problems: music && !listBytes ? [warning({ code: 'no-music', file: manifest, message, remedy })] : [],
  };
}

/** The names of the folders that can be donors. Those that the menus list are sure to suit the game, and come first. */
function donorsIn({ files, path }: Folder): string[] {
  const isListed = (name: string): number => Number(Boolean(racesOn(files, joinPath(path, name))?.length));
  return files
    .list(path)
    .filter((name) => findIn(files, path, `${name}/${name}.RAB`))
    .filter((name) => ignoreRefusal(() => readDonor({ files, path: joinPath(path, name) })))
    .sort((a, b) => isListed(b) - isListed(a) || compareText(a, b));
}

/** Takes the track that the design names, or else the first of `preferred` and the game's tracks that will do. */
export function chooseDonor(
  design: string,
  tracks: Folder,
  like: string | undefined,
  preferred: readonly Folder[],
): Donor {
  const inGame = (name: string): Folder => ({
    ...tracks,
    path: findIn(tracks.files, tracks.path, name) ?? joinPath(tracks.path, name),
  });
  if (like !== undefined) return readDonor(inGame(like));
  for (const folder of preferred) {
    const donor = ignoreRefusal(() => readDonor(folder));
    if (donor) return donor;
  }
  const [first] = donorsIn(tracks);
  if (first !== undefined) return readDonor(inGame(first));
  const message =
    "A new track takes the names of the game's shared files from one of the game's own, and there is none beside it.";
  refuse({
    code: 'no-donor',
    file: design,
    message,
    remedy: 'Build it inside the game, or name such a track with --like.',
  });
}
