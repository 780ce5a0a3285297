import { expect, test } from 'vitest';
import { changeMods, listMods } from '../../../main/mods/manage';
import { brickyard } from '../../support/command';
import { readFiles } from '../../support/folders';
import { RACERS_GAME, SURFACES, surfaces, writePackage } from '../../support/mods';
import { scratch } from '../../support/scratch';
import { withTools } from '../../support/tools';
import { withFault } from '../../support/with-fault';

test('an install that is killed at any call is finished or rolled back, with the list in step', () => {
  const from = writePackage(scratch(), 'a', { [SURFACES]: surfaces({ road: 1 }), 'new.tun': 'tune' });
  const change = (folder: string, wanted) =>
    withTools((tools) => changeMods({ folder, change: wanted }, tools));
  const model = scratch(RACERS_GAME);
  const before = readFiles(model);
  change(model, { kind: 'install', from });
  const after = readFiles(model);

  const { env, folderFor, didStrike } = withFault('kill');
  const seen = new Set();
  for (let call = 1; ; call++) {
    const game = folderFor(call, RACERS_GAME);
    brickyard(game, ['mod', 'install', from, '.'], env);
    if (!didStrike(game)) break;
    const isInstalled = listMods(game).mods.length > 0;
    seen.add(isInstalled);
    expect(readFiles(game)).toEqual(isInstalled ? after : before);
    change(game, { kind: 'install', from });
    expect(readFiles(game)).toEqual(after);
    change(game, { kind: 'uninstall', name: 'a' });
    expect(readFiles(game)).toEqual(before);
  }
  expect(seen).toEqual(new Set([false, true]));
}, 300_000);
