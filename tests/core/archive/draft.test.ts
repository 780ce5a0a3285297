import { describe, expect, it } from 'vitest';
import { jam } from '../../../core/games/racers/archives/jam';
import { wad } from '../../../core/games/raiders/wad';
import { zip } from '../../../core/zip/zip';
import { jamOf, wadOf } from '../../support/archives';
import { zipOf } from '../../support/zip-builder';
import { build, codesOf, open, pathsOf, rebuilt, refusalOf, textsOf } from './workbench';

describe.each([
  ['JAM', jam, jamOf],
  ['WAD', wad, wadOf],
  ['ZIP', zip, zipOf],
])('new names in a %s', (_kind, format, archiveOf) => {
  it('follow the old ones, sorted', () => {
    const archive = open(archiveOf({ Z: 'z', M: 'm' }));
    expect(pathsOf(open(rebuilt(archive, { A: 'a', B: 'b' })))).toEqual(['Z', 'M', 'A', 'B']);
  });

  it('take the place of an entry that differs only in case', () => {
    const archive = open(archiveOf({ z: 'old', M: 'm' }));
    expect(textsOf(open(rebuilt(archive, { z: null, Z: 'new' })))).toEqual([
      ['Z', 'new'],
      ['M', 'm'],
    ]);
  });

  it('are composed, as macOS may hand them over decomposed', () => {
    expect(pathsOf(open(build(format, { 'E\u0301': 'e' })))).toEqual(['\u00c9']);
  });

  it('may not differ from another only in case', () => {
    expect(refusalOf(() => rebuilt(open(archiveOf({ A: 'a' })), { a: 'twin' }))).toMatchObject([
      { code: 'name-collision', file: 'TEST/a' },
    ]);
  });

  it('may not be the stored name of an escaped entry, which would hide them', () => {
    expect(refusalOf(() => rebuilt(open(archiveOf({ 'D/AUX': 'a' })), { 'D/AUX': 'twin' }))).toMatchObject([
      { code: 'name-collision', file: 'TEST/D/AUX' },
    ]);
  });

  it.each(['A\\B', 'A\0B', 'A\\B/C'])('may not be %j', (path) => {
    expect(codesOf(refusalOf(() => build(format, { [path]: 'x' })))).toEqual(['bad-name']);
  });

  it('may not be nested deeper than can be read back', () => {
    expect(codesOf(refusalOf(() => build(format, { ['D/'.repeat(129)]: '' })))).toEqual(['too-deep']);
    expect(open(build(format, { ['D/'.repeat(128)]: '' })).damage).toEqual([]);
  });
});
