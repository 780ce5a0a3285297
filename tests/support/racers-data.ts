// A small made-up game, with one file of each kind.
import { writeGameBmp } from '../../core/games/racers/pictures/game-bmp';
import { writeAlp } from '../../core/games/racers/sound/alp';
import { writeSrf } from '../../core/games/racers/strings/srf';
import { fromIndices } from '../../core/pictures/picture';
import { tone } from './media';
import { fromHex, tokenFile } from './tokens';

export const RACERS_DATA = {
  'GAMEDATA/KILN/KILN.TMB': tokenFile('k_27 [1] { k_27 "road" { k_33 (float)0.25 } }'),
  'GAMEDATA/KILN/KILN.TDB': tokenFile('k_27 [1] { k_27 "road" { k_2A k_2C 0 0 0 } }'),
  // k_2D [1] { a run of the bytes 0, 1, 125 }
  'GAMEDATA/KILN/BOX.GDB': fromHex('2D 07 0C01 08 05 14 0300 0C 00 01 7D 06'),
  'GAMEDATA/KILN/ROAD.BMP': writeGameBmp(fromIndices(2, 2, [0, 0xff8800], Uint8Array.of(0, 1, 1, 0)), 4),
  'GAMEDATA/KILN/HORN.PCM': writeAlp('HORN.PCM', tone(11_025, 440, 2)),
  'GAMEDATA/KILN/KILN.SBK': '\r\n1\r\nhorn.pcm\r\n',
  'MENUDATA/ENGLISH/CIRCUIT.SRF': writeSrf('A.SRF', ['KILN RING', 'OFFROAD\nRALLY']),
  'MENUDATA/FRENCH/CIRCUIT.SRF': writeSrf('A.SRF', ['ANNEAU DU FOUR', 'RALLYE FORÊT']),
};
