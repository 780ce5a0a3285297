import { expect, test } from 'vitest';
import { jamOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { bmpOf, tgaOf } from '../../support/picture-builders';
import { scratch } from '../../support/scratch';
import { zipOf } from '../../support/zip-builder';

const GREY = tgaOf({ type: 3, width: 2, bits: 8, descriptor: 0x20, data: 'ab' });
const NEW_HEADER = bmpOf({ header: 124, bits: 32, data: 'abcdefgh' });

const OTHERS = {
  'pond/Heightdata.con': '',
  'pond/a/b/c/d/e/f/g.tga': GREY,
  'unpacked/server/Heightdata.con': '',
  'unpacked/client/Hud/a.bmp': NEW_HEADER,
  'lone/client.zip': zipOf({ 'Hud/a.tga': GREY }),
  'wrapped.zip': zipOf({ 'pond/Heightdata.con': '', 'pond/Editor/a.tga': GREY }),
  'raiders/Data/Lego.cfg': '',
  'raiders/Data/a.bmp': NEW_HEADER,
  'mod/Data/World/a.bmp': NEW_HEADER,
  'wads/LegoRR1/a.bmp': NEW_HEADER,
  'mod.zip': zipOf({ 'Data/Textures/a.bmp': NEW_HEADER }),
  'level/Pond.ol': '',
  'level/a.bmp': NEW_HEADER,
};
const RACERS = {
  'loose/a.tga': GREY,
  'Data/GAMEDATA/A.BMP': NEW_HEADER,
  'pond/MOD.JAM': jamOf({ 'A.BMP': NEW_HEADER }),
  'racers.zip': zipOf({ 'GAMEDATA/A.TGA': GREY }),
};

test("LEGO Racers' limits are reported for its own and for loose pictures, and for no other game's", () => {
  const { problems } = brickyard(scratch({ ...OTHERS, ...RACERS }), ['check', '.', '--json']).json;
  const named = problems.filter(({ message }) => message.includes('LEGO Racers')).map(({ file }) => file);
  expect([...new Set(named)].sort()).toEqual([
    'Data/GAMEDATA/A.BMP',
    'loose/a.tga',
    'pond/MOD.JAM/A.BMP',
    'racers.zip/GAMEDATA/A.TGA',
  ]);
});

test.each([
  ['check', 'pond/a/b/c/d/e/f/g.tga', 0],
  ['check', 'wrapped.zip/pond/Editor/a.tga', 0],
  ['check', 'pond/broken.bmp', 1],
  ['info', 'pond/broken.bmp', 1],
])('%s %s does not mention LEGO Racers', (command, path, status) => {
  const result = brickyard(scratch({ ...OTHERS, 'pond/broken.bmp': 'A picture?' }), [command, path]);
  expect(result.status).toBe(status);
  expect(result.stdout + result.stderr).not.toContain('Racers');
});
