// A made-up game of two circuits on the same track, with the menu files that name its drivers.
import { writeSrf } from '../../core/games/racers/strings/srf';
import { tokenFile } from './tokens';

const DRIVER_NAMES = ['Captain Cog', 'Ada Axle', 'Baron Von Bolt'];

/** NORTH and SOUTH are circuit 1, and mirrored circuit 4. EAST is circuit 2, and LONE is in none. */
export function gameOf(track): Record<string, Uint8Array> {
  const race = (folder, circuit, title, keys = '') =>
    `k_27 "${folder}${circuit}" { k_29 "${folder}" k_2A "${circuit}" k_2B ${title} ${keys} }`;
  const races = [
    race('north', 'c3', 0, 'k_2C'),
    race('north', 'c0', 0),
    race('south', 'c0', 1),
    race('east', 'c1', 2),
  ];
  const circuit = (id, codes) => `k_27 "${id}" { k_28 [6] { ${codes.replace(/\w+/g, '"$&"')} } }`;
  const circuits = [
    circuit('c0', 'AA CC BB ZZ AA ZZ'),
    circuit('c1', 'CC BB AA CC CC ZZ'),
    circuit('c3', 'BB BB BB BB BB BB'),
  ];
  const tracks = ['NORTH', 'SOUTH', 'EAST', 'LONE'].flatMap((folder) =>
    track.files
      .list('')
      .map((name) => [`GAMEDATA/${folder}/${name.replace(/.*(?=\.RAB)/, folder)}`, track.files.read(name)]),
  );
  return {
    ...Object.fromEntries(tracks),
    'MENUDATA/LEGORACE.RCB': tokenFile(`k_27 [4] { ${races.join(' ')} }`),
    'MENUDATA/LEGORACE.CRB': tokenFile(`k_27 [3] { ${circuits.join(' ')} }`),
    'MENUDATA/ENGLISH/CIRCUIT.SRF': writeSrf('A.SRF', ['NORTH LOOP', 'SOUTH LOOP', 'EAST LOOP']),
    'GAMEDATA/COMMON/DRIVERS.DDB': tokenFile(
      'k_27 [3] { k_27 "CC" { k_33 0 } k_27 "AA" { k_33 1 } k_27 "BB" { k_33 2 } }',
    ),
    'GAMEDATA/COMMON/ENGLISH/DRIVERS.SRF': writeSrf(
      'A.SRF',
      DRIVER_NAMES.map((name) => name.toUpperCase()),
    ),
  };
}
