// The in-game map: a picture, stretched over a rectangle of the world. See section 4 of docs/formats/racers-track.md.
import { findIn } from '../../../files';
import type { Target } from '../../../formats/conversion';
import type { Part } from '../../../formats/loader';
import { type Box, add, type Vector, vectorOf } from '../../../geometry/vector';
import { foldCase, joinPath, parentOf } from '../../../paths';
import type { Colour, PictureFile } from '../../../pictures/picture';
import { type Problem, refuse, warning } from '../../../problem';
import { readPicture } from '../pictures/read';
import { type Entry, type EntryFile, readEntries, applySplices } from '../tokens/entries';
import { manifestIn } from './folders';
import { TrackLoader } from './loader';

const RAB = { track: 0x35, localScene: 0x45, bounds: 0x46 };
const WDB = { textureLists: 0x27, materialLists: 0x28 };
const MDB = { list: 0x27, texture: 0x2c };
export const TDB = { list: 0x27, flip: 0x28, bmp: 0x2a, transparentColour: 0x2c };
const DEFAULT_NAME = 'igd_map';

/** The game maps the bounds to this fraction of the picture. */
const COVERED = 0.999;

export interface Minimap {
  /** Where the picture is, or would go. */
  readonly path: string;
  readonly picture?: PictureFile;
  /** The picture's entry in its texture list. */
  readonly listing?: { readonly list: Part<EntryFile>; readonly entry: Entry };
  readonly isNorthUp: boolean;
  readonly transparentColour?: Colour;
  /** Undefined if the map is not calibrated. */
  readonly bounds?: Box;
  /** Why the bounds in the RAB are unusable, if they are. */
  readonly badBounds?: { readonly message: string; readonly token: number };
}

function boundsError({ min: [west, south], max: [east, north] }: Box): string | undefined {
  const order = (low: string, lowValue: number, high: string, highValue: number): string | undefined =>
    lowValue < highValue && Number.isFinite(highValue - lowValue)
      ? undefined
      : `The minimap's ${low} edge, ${Number(lowValue.toFixed(2))}, must be less than its ${high} edge, ${Number(highValue.toFixed(2))}.`;
  return order('west', west, 'east', east) ?? order('south', south, 'north', north);
}

function boundsIn(track: Entry | undefined): Pick<Minimap, 'bounds' | 'badBounds'> {
  const entry = track?.child(RAB.bounds);
  if (!entry) return {};
  const [west = 0, north = 0, east = 0, south = 0] = entry.numbers;
  const bounds: Box = { min: [west, south, 0], max: [east, north, 0] };
  const message = boundsError(bounds);
  return message === undefined ? { bounds } : { badBounds: { message, token: entry.start } };
}

const readMapPicture = (name: string, bytes: Uint8Array): PictureFile => readPicture(name, bytes);

export function loadMinimap(loader: TrackLoader, manifest: Part<EntryFile> | undefined): Minimap {
  const track = manifest?.value.top.child(RAB.track);
  const scene = loader.load(track?.string(RAB.localScene), 'WDB', readEntries, manifest);
  const namesIn = (key: number): string[] => scene?.value.top.child(key)?.stringsInside ?? [];
  const materials = loader.load(namesIn(WDB.materialLists)[1], 'MDB', readEntries, scene);
  const texture = materials?.value.top.records(MDB.list)[0]?.string(MDB.texture) ?? DEFAULT_NAME;

  const [listing] = [...namesIn(WDB.textureLists), DEFAULT_NAME].flatMap((name) => {
    const list = loader.load(name, 'TDB', readEntries);
    const entry = list?.value.top
      .records(TDB.list)
      .find(({ strings: [own = ''] }) => foldCase(own) === foldCase(texture));
    return list && entry ? { list, entry } : [];
  });
  const name = `${texture.toUpperCase()}.${listing && !listing.entry.child(TDB.bmp) ? 'TGA' : 'BMP'}`;
  const path = findIn(loader.files, loader.folder, name);
  const colour = listing ? listing.entry.child(TDB.transparentColour)?.numbers : [0, 0, 0];
  return {
    path: path ?? joinPath(loader.folder, name),
    picture: loader.at(path, readMapPicture)?.value,
    listing,
    isNorthUp: !listing || listing.entry.child(TDB.flip) !== undefined,
    transparentColour: colour?.reduce((sum, part) => (sum << 8) | (part & 0xff), 0),
    ...boundsIn(track),
  };
}

/** Warns of a south-up minimap. Converting never flips a picture unasked, so that an export imports unchanged. */
export function southUpNote({ name, site, flips }: Target): Problem[] {
  if (!site || flips) return [];
  const loader = new TrackLoader(site.files, parentOf(site.path));
  const manifest = loader.at(manifestIn(site.files, loader.folder), readEntries);
  const minimap = manifest && loadMinimap(loader, manifest);
  if (!minimap || minimap.isNorthUp || foldCase(minimap.path) !== foldCase(site.path)) return [];
  const message = 'This track stores its minimap with south at the top, and the picture was not flipped.';
  const remedy =
    "If north is at its top, import it in the track editor's Minimap panel, or convert it with --flip.";
  return [warning({ code: 'south-up-minimap', file: name, message, remedy })];
}

/** The part of the world that the whole picture covers. */
export function coverageOf({ min, max }: Box): Box {
  return { min, max: [min[0] + (max[0] - min[0]) / COVERED, min[1] + (max[1] - min[1]) / COVERED, 0] };
}

/** Row 0 is the top one, as a viewer shows the picture. */
export function pixelAt(
  bounds: Box,
  size: { width: number; height: number },
  isNorthUp: boolean,
  [x, y]: Vector,
): { column: number; row: number } {
  const { min, max } = coverageOf(bounds);
  const fromSouth = Math.floor((size.height * (y - min[1])) / (max[1] - min[1]));
  return {
    column: Math.floor((size.width * (x - min[0])) / (max[0] - min[0])),
    row: isNorthUp ? size.height - 1 - fromSouth : fromSouth,
  };
}

/** A dragged edge stops this far short of the one opposite. */
const MIN_SIDE = 10;

/** `held` says for each corner which axes are dragged. With none, the whole rectangle moves. */
export function withEdgesMoved({ min, max }: Box, held: readonly (readonly boolean[])[], by: Vector): Box {
  const [low, high] = [add(min, by), add(max, by)];
  if (!held.flat().includes(true)) return { min: low, max: high };
  const lowEdge = (axis: 0 | 1): number =>
    held[0]?.[axis] && !held[1]?.[axis] ? Math.min(low[axis], max[axis] - MIN_SIDE) : min[axis];
  const highEdge = (axis: 0 | 1): number =>
    held[1]?.[axis] ? Math.max(high[axis], min[axis] + MIN_SIDE) : max[axis];
  return { min: [lowEdge(0), lowEdge(1), 0], max: [highEdge(0), highEdge(1), 0] };
}

export function withBounds({ file, top }: EntryFile, bounds: Box): Uint8Array {
  const stored = (corner: Vector): Vector => vectorOf(corner.map(Math.fround));
  const [min, max] = [stored(bounds.min), stored(bounds.max)];
  const message = boundsError({ min, max });
  const remedy = 'To move it that far, change the other edge first.';
  if (message !== undefined) refuse({ code: 'bad-map-bounds', file: '', message, remedy });
  const edges = [min[0], max[1], max[0], min[1]];
  return applySplices(file, top.child(RAB.track)?.setValues(RAB.bounds, 'float', edges) ?? []);
}
