// The in-game map: a picture, stretched over a rectangle of the world. See section 4 of docs/formats/racers-track.md.
import { findIn } from '../../files';
import type { Box, Vector } from '../../geometry/vector';
import type { Part } from '../../loading';
import { foldCase, joinPath } from '../../paths';
import type { Colour, PictureFile } from '../../pictures/picture';
import { readPicture } from '../pictures/read';
import { type Entry, type EntryFile, readEntries, spliced } from '../tokens/entries';
import type { TrackLoader } from './loading';

const RAB = { track: 0x35, localScene: 0x45, bounds: 0x46 };
const WDB = { textureLists: 0x27, materialLists: 0x28 };
const MDB = { list: 0x27, texture: 0x2c };
export const TDB = { list: 0x27, flip: 0x28, bmp: 0x2a, seeThrough: 0x2c };
const USUAL_NAME = 'igd_map';

/** The game maps the bounds to this share of the picture. */
const COVERED = 0.999;

export interface Minimap {
  /** Where the picture is, or would go. */
  readonly path: string;
  readonly picture?: PictureFile;
  /** The picture's entry in its texture list. */
  readonly listing?: { readonly list: Part<EntryFile>; readonly entry: Entry };
  readonly isNorthUp: boolean;
  readonly seeThrough?: Colour;
  /** None if the map is not calibrated. */
  readonly bounds?: Box;
}

function boundsIn(track: Entry | undefined): Box | undefined {
  const [west = 0, north = 0, east = 0, south = 0] = track?.child(RAB.bounds)?.numbers ?? [];
  const isSound = west < east && south < north && Number.isFinite(east - west + north - south);
  return isSound ? { least: [west, south, 0], most: [east, north, 0] } : undefined;
}

const readMapPicture = (name: string, bytes: Uint8Array): PictureFile => readPicture(name, bytes);

export function loadMinimap(loader: TrackLoader, manifest: Part<EntryFile> | undefined): Minimap {
  const track = manifest?.value.top.child(RAB.track);
  const scene = loader.named(track?.string(RAB.localScene), 'WDB', readEntries, manifest);
  const namesIn = (key: number): string[] => scene?.value.top.child(key)?.stringsInside ?? [];
  const materials = loader.named(namesIn(WDB.materialLists)[1], 'MDB', readEntries, scene);
  const texture = materials?.value.top.records(MDB.list)[0]?.string(MDB.texture) ?? USUAL_NAME;

  const [listing] = [...namesIn(WDB.textureLists), USUAL_NAME].flatMap((name) => {
    const list = loader.named(name, 'TDB', readEntries);
    const entry = list?.value.top
      .records(TDB.list)
      .find(({ strings: [own = ''] }) => foldCase(own) === foldCase(texture));
    return list && entry ? { list, entry } : [];
  });
  const name = `${texture.toUpperCase()}.${listing && !listing.entry.child(TDB.bmp) ? 'TGA' : 'BMP'}`;
  const path = findIn(loader.files, loader.folder, name);
  const colour = listing ? listing.entry.child(TDB.seeThrough)?.numbers : [0, 0, 0];
  return {
    path: path ?? joinPath(loader.folder, name),
    picture: loader.at(path, readMapPicture)?.value,
    listing,
    isNorthUp: !listing || listing.entry.child(TDB.flip) !== undefined,
    seeThrough: colour?.reduce((sum, part) => (sum << 8) | (part & 0xff), 0),
    bounds: boundsIn(track),
  };
}

/** The part of the world that the whole picture lies over. */
export function coverageOf({ least, most }: Box): Box {
  return {
    least,
    most: [least[0] + (most[0] - least[0]) / COVERED, least[1] + (most[1] - least[1]) / COVERED, 0],
  };
}

/** Row 0 is the top one, as a viewer shows the picture. */
export function pixelAt(
  bounds: Box,
  size: { width: number; height: number },
  isNorthUp: boolean,
  [x, y]: Vector,
): { column: number; row: number } {
  const { least, most } = coverageOf(bounds);
  const fromSouth = Math.floor((size.height * (y - least[1])) / (most[1] - least[1]));
  return {
    column: Math.floor((size.width * (x - least[0])) / (most[0] - least[0])),
    row: isNorthUp ? size.height - 1 - fromSouth : fromSouth,
  };
}

export function withBounds({ file, top }: EntryFile, { least, most }: Box): Uint8Array {
  return spliced(
    file,
    top.child(RAB.track)?.setting(RAB.bounds, 'float', [least[0], most[1], most[0], least[1]]) ?? [],
  );
}
