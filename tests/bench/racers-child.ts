// Runs bundled, in a process of its own. It prints its figures as JSON.
import fs from 'node:fs';
import { contentOf } from '../../core/archive/content';
import { fromBytes, readAll, totalSize } from '../../core/binary/byte-source';
import { isTokenName } from '../../core/games/racers/tokens/extensions';
import { readTokens } from '../../core/games/racers/tokens/read';
import { readArchive } from '../../core/registry/archives';
import { jamOf } from '../support/archives';
import { writeFiles } from '../support/folders';
import { median, timed } from './measure';
import { model, realisticFiles } from './realistic';

const folder = writeFiles(process.argv[2], { 'LEGO.JAM': jamOf(realisticFiles()), 'BIG.GCB': model(14_286) });
const archive = readArchive('LEGO.JAM', fromBytes(new Uint8Array(fs.readFileSync(`${folder}/LEGO.JAM`))));
const tokenFiles = archive.files.filter(({ path }) => isTokenName(path));
const contents = tokenFiles.map((file) => readAll(contentOf(archive, file)));
const decodeAll = () => contents.reduce((count, bytes) => count + readTokens('', bytes).tokens.length, 0);

const times = [];
for (let round = 0; round < 7; round++) times.push(await timed(decodeAll));
console.log(
  JSON.stringify([
    { what: `the archive, of ${archive.files.length} files`, value: archive.source.size / 1e6, unit: 'MB' },
    { what: `  its token files, with ${decodeAll()} tokens`, value: totalSize(tokenFiles) / 1e6, unit: 'MB' },
    { what: 'decode tokens', value: totalSize(tokenFiles) / 1e3 / median(times), unit: 'MB/s', min: 50 },
  ]),
);
