const MIB = 2 ** 20;

/** Brickyard's own limits, each far above real files. The games' limits are defined with their formats. */
export const LIMITS = {
  /** Files and folders in one archive or source. */
  entries: 500_000,
  /** Folders inside one another. */
  depth: 128,
  /** Bytes in one stored path. */
  pathBytes: 4096,
  /** One compressed entry, which is unpacked in memory. */
  unpackedEntryBytes: 256 * MIB,
  /** An archive may unpack to this many times its own size, or to the floor if that is more. */
  expansionRatio: 200,
  expansionFloorBytes: 128 * MIB,
  /** One edited file, which is stored in the project. */
  editedFileBytes: 256 * MIB,
  /** One file that is read whole, to be checked, described, converted or shown. */
  wholeFileBytes: 256 * MIB,
  /** Any one read from the disk, as of a file that is packed into a ZIP or a mod. */
  readBytes: 1024 * MIB,
  /** Lines in a text file that is read whole. */
  textLines: 5_000_000,
  /** One JSON, CSV or config file, which takes many times its size once it is parsed. */
  parsedTextBytes: 32 * MIB,
  /** Larger text opens in the hex view. */
  textBytes: 8 * MIB,
  /** A larger file is read-only in the hex view, which stores the whole file for each edit. */
  hexEditBytes: 16 * MIB,
  /** Tokens that a script's macros and includes may expand to. */
  scriptTokens: 1_000_000,
  /** The characters that they may expand to, and the files that a script may include, counting repeats. */
  scriptCharacters: 32_000_000,
  scriptIncludes: 10_000,
  /** Words in one run of a script, after which it counts as an endless loop. */
  scriptSteps: 5_000_000,
  /** Ticks in one simulation: over a hundred hours of play. */
  scriptTicks: 10_000_000,
  /** Cells along one side of a Rock Raiders level. */
  levelSide: 1024,
  /** Tokens in one token file; and how many of them its runs may yield from no bytes at all. */
  tokens: 4_000_000,
  freeTokens: 100_000,
  /** Pixels in one picture. */
  pixels: 2 ** 25,
  /** Pixels that a BMP or TGA may claim: a base amount, plus an amount for each of its bytes. */
  freePixels: 2 ** 18,
  pixelsPerByte: 512,
  /** Chunks in a PNG file, and what its data may unpack to beyond its rows. */
  pngChunks: 1_000_000,
  pngSurplusBytes: MIB,
  /** Samples in one sound: over an hour of the game's stereo music. */
  samples: 200_000_000,
  /** One replay, and the frames in it: over nine hours of play. */
  replayBytes: 64 * MIB,
  replayFrames: 2_000_000,
  /** Rows in one table of a dataset. */
  datasetRows: 5_000_000,
  /** Triangles that the commands of one model draw, counting repeats. */
  drawnTriangles: 1_000_000,
  /** Nodes inside one another in a glTF. */
  nodeDepth: 1000,
  /** Vertices, faces or sides in one navmesh or imported model, and the greatest distance from the origin. */
  meshItems: 20_000_000,
  meshMetres: 1e7,
  /** Children of one Battlefield 2 object, at any depth. */
  templateChildren: 1000,
  /** The area that a navmesh is generated for, in square metres. It is a whole level of the largest usual size. */
  generatedArea: 2048 ** 2,
  /** Characters in one line of an OBJ. */
  objLineLength: 4_000_000,
  /** Steps in the search for intersecting faces: a base amount, plus an amount for each corner. */
  freeCrossingSteps: 20_000_000,
  crossingStepsPerCorner: 200,
  /** Entries in a rebuilt quadtree: a base amount, plus an amount for each face. */
  freeQuadtreeEntries: 1_000_000,
  quadtreeEntriesPerFace: 16,
  /** One mod, unpacked, which is held in memory while it is installed. */
  modBytes: 1024 * MIB,
  /** Commands that a patch's script runs, counting repeats, after which it counts as an endless loop. */
  patchSteps: 100_000,
  /** Characters that it fills in, reads or inserts, counting repeats. */
  patchCharacters: 32_000_000,
  /** Notes that are listed about one patch. */
  patchNotes: 1000,
  /** How long, and how much in all, the files that outputs have replaced are kept. */
  replacedDays: 30,
  replacedBytes: 2048 * MIB,
  /** Matches that one search in the app shows. */
  matchesShown: 500,
  /** Of those, the matches in one file, so that one long list of numbers does not crowd out every other file. */
  matchesInFile: 100,
  /** How long a regular expression may take on one file. */
  regexSeconds: 2,
  /** Matches that the search command lists. */
  matchesListed: 500_000,
  /** Changed lines that `diff --json` lists, of all files together. */
  diffLinesListed: 500_000,
  /** Problems listed for one damaged archive. */
  damageShown: 20,
  /** Problems of one kind after which a file is not read further, or no more are listed. */
  damageRead: 10_000,
} as const;
