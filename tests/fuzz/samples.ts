// Small, sound, made-up files of every format, which the fuzzer starts from.
import fs from 'node:fs';
import { join } from 'node:path';
import { buildIntermediates, buildShipped } from '../../core/games/battlefield/build/build';
import { writeAhm } from '../../core/games/battlefield/files/ahm';
import { writeVbf } from '../../core/games/battlefield/files/intermediates';
import { writeNavmeshObj } from '../../core/games/battlefield/files/obj';
import { settingsOf } from '../../core/games/battlefield/level/settings';
import { readBvb, writeBvb } from '../../core/games/racers/collision/bvb';
import { readGhb, writeGhb } from '../../core/games/racers/paths/ghost';
import { readRrb, writeRrb } from '../../core/games/racers/paths/rrb';
import { writeGameBmp } from '../../core/games/racers/pictures/game-bmp';
import { writeAlp } from '../../core/games/racers/sound/alp';
import { fromIndices } from '../../core/pictures/picture';
import { writePng } from '../../core/pictures/png';
import { writeTga } from '../../core/pictures/tga';
import { writeWindowsBmp } from '../../core/pictures/windows-bmp';
import { writeWav } from '../../core/sound/wav';
import { bytesOf, JAM15, jamOf, joined, patched, u32, wadOfEntries } from '../support/archives';
import { ROOT } from '../support/folders';
import { convert } from '../support/formats';
import { gradient, tone } from '../support/media';
import { contentsOf, exported as exportedModel, square } from '../support/models';
import { CLUSTER_DUMP, gridMesh, MESH_DUMP } from '../support/navmeshes';
import { SMALL_CONFIG } from '../support/configs';
import { RACERS_DATA } from '../support/racers-data';
import { replayBytes } from '../support/replays';
import { rncOf } from '../support/rnc-builder';
import { romOf } from '../support/rom-builder';
import { tokenFile } from '../support/tokens';
import { filesIn, SAMPLE_TRACK } from '../support/tracks';
import { zipOf, zipOfEntries } from '../support/zip-builder';

export interface Sample {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The files that it lies among. */
  readonly neighbours?: Record<string, Uint8Array>;
  /** For a file of another program: the name of what it is imported as. */
  readonly becomes?: string;
}

const demo = (path: string) => new Uint8Array(fs.readFileSync(join(ROOT, 'resources/demo', path)));

const together = (files: Record<string, Uint8Array>, names = Object.keys(files)): Sample[] =>
  names.map((name) => ({ name, bytes: files[name], neighbours: files }));

const apart = (...files: [string, string | Uint8Array][]): Sample[] =>
  files.map(([name, content]) => ({ name, bytes: bytesOf(content) }));

function trackFiles() {
  const all = filesIn(SAMPLE_TRACK);
  const files = Object.fromEntries([...all].filter(([name]) => !name.endsWith('.RRB')));
  const { path } = readRrb('', all.get('R1_F_0.RRB'));
  const { ghost } = readGhb('', files['GHOST.GHB']);
  const { materials, triangles } = readBvb('', files['COLLIDE.BVB']);
  return {
    ...files,
    'R1_F_0.RRB': writeRrb({ ...path, points: path.points.slice(0, 12), loop: { ...path.loop, index: 2 } }),
    'GHOST.GHB': writeGhb('', { ...ghost, samples: ghost.samples.slice(0, 12) }),
    'COLLIDE.BVB': writeBvb('', materials, triangles.slice(0, 8)),
    'TRACK.GDB': square(),
    'OVEN.GDB': square(),
    'TARGETS.TGB': tokenFile('k_27 [1] { k_27 { k_28 (float)1 (float)2 (float)3 k_29 1 } }'),
  };
}

const DESIGN = `{
  "version": 1, "name": "Ring", "theme": "desert", "scatter": false, "like": "KILN", "start": 0.25,
  "textures": { "track": "KILN", "road": "road" },
  "points": [
    { "x": 300, "y": 0, "width": 60 },
    { "x": 210, "y": 210, "z": 10, "bank": 8 },
    { "x": 0, "y": 300, "z": 10, "surface": "wood" },
    { "x": -210, "y": 210, "surface": "ice", "grip": 40 },
    { "x": -300, "y": 0 },
    { "x": -210, "y": -210, "walls": "left" },
    { "x": 0, "y": -300 },
    { "x": 210, "y": -210 }
  ],
  "shortcuts": [{ "from": 1.5, "to": 4.5, "points": [{ "x": -110, "y": 130, "z": 5, "width": 30, "surface": "dirt" }] }],
  "bricks": [{ "at": 1, "colours": ["red", "white"] }, { "at": 5.5 }],
  "trialBricks": [{ "at": 6, "colours": ["green"] }],
  "scenery": [{ "model": "palm", "x": 0, "y": 0, "lift": 1, "heading": 90, "scale": 2 }, { "model": "OVEN.GDB", "x": 0, "y": -120 }]
}`;

function racers(): Sample[] {
  const track = trackFiles();
  const cars = contentsOf(join(SAMPLE_TRACK, '../COMMON'));
  const indexed = fromIndices(
    4,
    4,
    [0, 0xff8800, 0xffffff],
    Uint8Array.from({ length: 16 }, (_, at) => at % 3),
  );
  const sound = tone(11_025, 440, 0.005);
  const strings = RACERS_DATA['MENUDATA/FRENCH/CIRCUIT.SRF'];
  const exported = (becomes: string, bytes: Uint8Array, ...extensions: string[]) =>
    extensions.map((extension) => {
      const name = `a.${extension}`;
      return { name, becomes, bytes: convert(becomes, bytes, { name }).bytes };
    });
  return [
    ...together(
      track,
      Object.keys(track).filter((name) => /B$/.test(name) && name !== 'GATES.BVB'),
    ),
    ...together(cars, ['DRIVERS.DDB', 'CHAMPS.CCB', 'CHASSIS.CMB', 'PELVIS.ADB']),
    ...apart(
      ['BOX.GDB', RACERS_DATA['GAMEDATA/KILN/BOX.GDB']],
      ['A.BMP', writeGameBmp(indexed, 4)],
      ['A.BMP', track['FENCE.BMP']],
      ['A.BMP', writeWindowsBmp(indexed, 8)],
      ['A.BMP', writeWindowsBmp(gradient(4), 24)],
      ['A.TGA', writeTga(gradient(4), 32)],
      ['A.PCM', writeAlp('A.PCM', sound)],
      ['a.tun', writeAlp('a.tun', sound)],
      ['A.SBK', track['KILN.SBK']],
      ['LEGOMSC', '2\r\ntheme.tun\r\nwin.tun\r\n'],
      ['A.SRF', strings],
      ['a.track.json', DESIGN],
    ),
    ...[indexed, gradient(4)].map((picture) => ({
      name: 'a.png',
      becomes: 'A.BMP',
      bytes: writePng(picture),
    })),
    { name: 'a.wav', becomes: 'A.PCM', bytes: writeWav(sound) },
    ...exported('A.TDB', track['KILN.TDB'], 'txt'),
    ...exported('A.SRF', strings, 'csv', 'json'),
    ...exported('A.RRB', track['R1_F_0.RRB'], 'csv', 'json'),
  ];
}

function raiders(): Sample[] {
  const level = filesIn(join(ROOT, 'resources/demo/Data/Levels/ClayPit'));
  const files = {
    'Data/Lego.cfg': demo('Data/Lego.cfg'),
    ...Object.fromEntries([...level].map(([name, bytes]) => [`Data/Levels/ClayPit/${name}`, bytes])),
  };
  return [
    ...together(
      files,
      Object.keys(files).filter((name) => /\.(nrn|npl|scenario)$|Surf/.test(name)),
    ),
    ...apart(
      [
        'a.nrn',
        '#define A(x) x ## 1\n#if A(1) > 2\nFunction(F)\nTRUE ? SetR1 A(2)\nFuncEnd(F)\n#endif\nStop',
      ],
      ['Lego.cfg', SMALL_CONFIG],
      [
        'a.ol',
        'Lego* {\n\tOne {\n\t\ttype Diver\n\t\txPos 2.5 yPos 3.5\n\t\theading 90\n\t\tdriving Two\n\t}\n}\n',
      ],
      ['a.ptl', 'Lego* {\r\n\tDig Goto // walk there\r\n\tClear Goto // and here\r\n}\r\n'],
      ['a.ae', 'Lego* {\n\tShape 0,-1:0,-1\n\tActivities\n\t{\n\t\tActivity_Stand Idle\n\t}\n}'],
      ['a.nrm', 'Start:\nGetR0 > 3 ? :End\nTRUE ? AddR0 1\n:Start\nEnd:\nStop\n'],
    ),
  ];
}

function battlefield(): Sample[] {
  const mesh = gridMesh(3, 2, (column) => column + 1);
  const built = {
    ...buildShipped('', mesh, settingsOf('Infantry', []).units),
    ...buildIntermediates('', mesh),
  };
  const dds = (format: Uint8Array) =>
    joined(
      patched(patched(patched(new Uint8Array(128), 0, 'DDS '), 12, u32(4, 4)), 80, format),
      gradient(4).rgba,
    );
  return [
    ...together({
      ...Object.fromEntries(
        Object.entries(built).map(([kind, bytes]) => [`AIPathFinding/Infantry.${kind}`, bytes]),
      ),
      ...Object.fromEntries(
        [
          'Heightdata.con',
          'GameModes/gpm_coop/16/GamePlayObjects.con',
          'GameModes/gpm_coop/16/ai/StrategicAreas.ai',
        ].map((path) => [path, demo(`Brick_Quarry/server.zip/${path}`)]),
      ),
    }),
    ...apart(
      [
        'a.collisionmesh',
        demo('Brick_Quarry/server.zip/Objects/quarry_wall/Meshes/quarry_wall.collisionmesh'),
      ],
      ['a.vbf', writeVbf(mesh)],
      ['a.obj', writeNavmeshObj(mesh)],
      [
        'a.ahm',
        writeAhm({
          cellSize: 4,
          width: 2,
          height: 2,
          originX: 0,
          originZ: 0,
          heights: Uint16Array.of(1, 2, 3, 4),
        }),
      ],
      ['a.dds', dds(joined(u32(4), 'DXT1'))],
      ['a.dds', dds(u32(0x40, 0, 16, 0xf800, 0x7e0, 0x1f))],
      ['mesh.txt', MESH_DUMP.join('\n')],
      ['clusters.txt', CLUSTER_DUMP.join('\n')],
    ),
  ];
}

function archives(): Sample[] {
  const files = { 'A/B.TXT': 'some text', 'A/C/': '', 'D.TMB': RACERS_DATA['GAMEDATA/KILN/KILN.TMB'] };
  const unpacked = bytesOf('again and again and again');
  const packed = ([1, 2] as const).map((method) => ({
    name: `a\\${method}`,
    flags: 2,
    content: rncOf(unpacked, method),
    unpacked,
  }));
  return apart(
    ['A.JAM', jamOf(files)],
    ['A.JAM', jamOf(files, JAM15)],
    ['a.wad', wadOfEntries([{ name: 'b.txt', content: unpacked }, ...packed]).bytes],
    ['a.zip', zipOf(files)],
    ['a.zip', zipOfEntries([{ name: 'a', content: unpacked, method: 8, flags: 8 }], { zip64: true })],
    ['a.v64', romOf(jamOf(files), 2)],
  );
}

const gltfFiles = {
  ...(await exportedModel({ 'A.GDB': square() }, 'A.GDB')),
  ...(await exportedModel({ 'A.GDB': square() }, 'A.GDB', 'a.gltf')),
};

export function allSamples(): Sample[] {
  const replay = replayBytes(['10J20j30Ay 9040a', '126R130r131S140s'], { frames: 200 });
  return [
    ...racers(),
    ...raiders(),
    ...battlefield(),
    ...archives(),
    ...together(gltfFiles, ['a.glb', 'a.gltf']),
    ...apart(['a.roa', replay], ['renamed', replay], ['a.txt', 'caf\xe9\r\nline\n']),
  ];
}
