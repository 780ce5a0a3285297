// Each kind of text that users save means the same however their editor saves it.
import { expect, test } from 'vitest';
import { fromBytes } from '../../core/binary/byte-source';
import { NO_FILES } from '../../core/files';
import { readNavmeshObj } from '../../core/games/battlefield/files/obj';
import { readScript } from '../../core/games/battlefield/level/scripts';
import { patchManifest } from '../../core/games/racers/patchit';
import { parseScenario } from '../../core/games/raiders/nerp/run/scenario';
import { loadScript } from '../../core/games/raiders/nerp/script-files';
import { readManifest } from '../../core/mods/manifest';
import { brickyard } from '../support/command';
import { convert, formats } from '../support/formats';
import { titles } from '../support/mods';
import { scratch } from '../support/scratch';
import { filesIn, SAMPLE_TRACK } from '../support/tracks';

const exported = (name: string, bytes: Uint8Array, extension: string) =>
  new TextDecoder().decode(convert(name, bytes, { name: `a.${extension}` }).bytes).replaceAll('\r\n', '\n');
const importAs = (name: string) => (from: string, bytes: Uint8Array) => convert(from, bytes, { name }).bytes;
const path = filesIn(SAMPLE_TRACK).get('R1_F_0.RRB');

const KINDS = [
  ['a.txt', '// café\nk_27 [1] {\n"road"\n(float)0.25 }\n', importAs('A.TMB')],
  ['strings.csv', exported('A.SRF', titles('FORÊT', 'A, B'), 'csv'), importAs('A.SRF')],
  ['strings.json', exported('A.SRF', titles('FORÊT', 'A, B'), 'json'), importAs('A.SRF')],
  ['path.csv', exported('A.RRB', path, 'csv'), importAs('A.RRB')],
  ['path.json', exported('A.RRB', path, 'json'), importAs('A.RRB')],
  [
    'a.nrn',
    '// café\n#define N 3\nTRUE ? SetR0 N\nStop\n',
    (name, bytes) => loadScript(NO_FILES, name, bytes).program.words,
  ],
  [
    'a.scenario',
    'scenario 1\n# café\nexpect won by tick 9\n',
    (name, bytes) => parseScenario('', formats.contentsOf(name, fromBytes(bytes)).text),
  ],
  ['a.obj', '# café\nv 0.5 0 0\nv 0 0 1\nv 1 0 1\nusemtl water\nf 1 2 3\n', readNavmeshObj],
  ['a.con', 'rem café\nheightmap.setSize 129 129\n', (_name, bytes) => readScript('', bytes).statements],
  ['package.json', '{\n"name": "a",\n"author": "Zoé"\n}\n', readManifest],
  [
    'a.PiP',
    '// PatchIt! Patch format\n[General]\nA\nVersion: 1\nAuthor: Zoé\n[Description]\nB\n[ZIP]\na.zip\n',
    (_name, bytes) => patchManifest.read('', bytes),
  ],
];

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const SPELLINGS = {
  'with a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'in Latin-1': (text) => Buffer.from(text, 'latin1'),
  'in UTF-16': utf16,
  'in big-endian UTF-16': (text) => utf16(text).swap16(),
  'with CRLF': (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'with CR': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'without a last line end': (text) => Buffer.from(text.trimEnd()),
};

for (const [how, spell] of Object.entries(SPELLINGS)) {
  test.each(KINDS)(`%s means the same ${how}, under a name in capitals`, (name, text, read) => {
    expect(read(name.toUpperCase(), spell(text))).toEqual(read(name, Buffer.from(text)));
  });
}

test.each(['tr_TR.UTF-8', 'de_DE.UTF-8', 'ar_EG.UTF-8'])(
  'the locale %s changes no name and no number',
  (locale) => {
    const folder = scratch({ 'in/kiln.tmb': Uint8Array.of(3, 0, 0, 0x9a, 0x44), 'in/I.rrb': path });
    const run = (LC_ALL: string) =>
      [
        ['pack', 'in', 'a.jam', '--force'],
        ['search', 'a.jam', 'KILN'],
        ['search', 'a.jam/i.rrb', '(float)0.'],
        ['path', 'sample', 'a.jam/i.rrb', '--at', '1500'],
      ].map((args) => brickyard(folder, args, { LC_ALL }).stdout);
    const plain = run('C');
    expect(plain).not.toContain('');
    expect(run(locale)).toEqual(plain);
  },
);
