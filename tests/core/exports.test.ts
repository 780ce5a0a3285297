import { expect, test } from 'vitest';
import { completeName } from '../../core/export-names';
import { gameNamed, isReadBy } from '../../core/registry/installs';

test.each([
  ['track', 'track.png'],
  ['track v1.2', 'track v1.2.png'],
  ['track.', 'track.png'],
  ['track.PNG', 'track.PNG'],
  ['track.bmp', 'track.bmp'],
  ['track.jpg', 'track.jpg.png'],
  ['C:\\a.png\\track', 'C:\\a.png\\track.png'],
])('a file typed as %j is saved as %j', (typed, saved) => {
  expect(completeName(typed, ['png', 'BMP'])).toBe(saved);
});

test.each([
  ['racers', 'Lego.jam mod.jam new.TUN DINPUT.dll GAMEDATA gamedata/X/A.RRB MENUDATA/A.BMP', true],
  [
    'racers',
    'LEGO-mod.JAM a.zip a.RRB old/LEGO.JAM LEGO/GAMEDATA/A.RRB GAMEDATA/A.png GAMEDATA/A.GDB.txt',
    false,
  ],
  ['raiders', 'legorr2.wad Data DATA/Levels/a.npl Data/Sounds/a.wav Data/Levels/a.txt', true],
  ['raiders', 'LegoRR0-mod.wad LegoRR10.wad a.npl Database/a.npl Data/a.png Data/a.zip', false],
])('%s: whether it reads %s is %s', (id, paths, isRead) => {
  expect(paths.split(' ').filter((path) => isReadBy(gameNamed(id), path) !== isRead)).toEqual([]);
});
