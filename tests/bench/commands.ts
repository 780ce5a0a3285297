import fs from 'node:fs';
import { join } from 'node:path';
import { fromBytes } from '../../core/binary/byte-source';
import { readArchive } from '../../core/registry/archives';
import { BRICKYARD } from '../support/command';
import { hashOfFile } from '../support/folders';
import { median, run, timed } from './measure';

/** Linux hands a parent's peak on to its child in `maxRSS`, so there the process's own is read. */
const PRINT_PEAK = `data:text/javascript,import fs from 'node:fs';
  const own = () => /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1];
  process.on('exit', () => console.error(process.platform === 'linux' ? own() : process.resourceUsage().maxRSS));`;

/** In MB. The figure is the last thing that the process prints. */
export const peakOf = (args: string[], folder: string): number =>
  (Number(/\d+\s*$/.exec(run(process.execPath, ['--import', PRINT_PEAK, ...args], folder))) * 1024) / 1e6;

const EXTRACT = [BRICKYARD, 'extract', 'LEGO.JAM'];
const PACK = [BRICKYARD, 'pack', 'tree'];

const BARE = join(import.meta.dirname, 'bare-calls.cjs');

function writeListing(folder: string): void {
  const { folders, files } = readArchive('LEGO.JAM', fromBytes(fs.readFileSync(join(folder, 'LEGO.JAM'))));
  const listing = {
    folders: folders.map(({ path }) => path),
    files: files.map(({ path, size }) => ({ path, size })),
  };
  fs.writeFileSync(join(folder, 'listing.json'), JSON.stringify(listing));
}

/** Times `extract` and `pack` in turn with `tar` and with their bare system calls, so that all meet the same state of the machine. */
export async function measureCommands(folder: string, rounds: number) {
  const node = (args: string[]) => run(process.execPath, args, folder);

  const peak = Math.max(peakOf([...EXTRACT, 'tree'], folder), peakOf([...PACK, 'again.jam'], folder));
  if (hashOfFile(join(folder, 'again.jam')) !== hashOfFile(join(folder, 'LEGO.JAM')))
    throw new Error('The bytes differ.');

  writeListing(folder);

  function settledThen(work: () => unknown) {
    run('sync', [], folder);
    return timed(work);
  }

  const samples = [];
  for (let round = 0; round < rounds; round++) {
    // Nothing is deleted between rounds: for a while after that, some file systems create files far more slowly.

    fs.mkdirSync(join(folder, `untarred${round}`));
    const startUp = await settledThen(() => node(['-e', '0']));
    const lessStartUp = async (...args: string[]) => (await settledThen(() => node(args))) - startUp;
    samples.push({
      tarPack: await settledThen(() => run('tar', ['cf', `${round}.tar`, 'tree'], folder)),
      pack: await lessStartUp(...PACK, `${round}.jam`),
      barePack: await lessStartUp(BARE, 'pack', 'tree', `${round}.bare`),
      tarExtract: await settledThen(() =>
        run('tar', ['xf', `${round}.tar`, '-C', `untarred${round}`], folder),
      ),
      extract: await lessStartUp(...EXTRACT, `extracted${round}`),
      bareExtract: await lessStartUp(BARE, 'extract', 'LEGO.JAM', `bare${round}`, 'listing.json'),
    });
  }
  const middle = (of) => median(samples.map(of));
  return {
    peak,
    extract: middle(({ extract }) => extract),
    tarExtract: middle(({ tarExtract }) => tarExtract),
    extractRatio: middle(({ extract, tarExtract }) => extract / tarExtract),
    bareExtractRatio: middle(({ bareExtract, tarExtract }) => bareExtract / tarExtract),
    pack: middle(({ pack }) => pack),
    tarPack: middle(({ tarPack }) => tarPack),
    packRatio: middle(({ pack, tarPack }) => pack / tarPack),
    barePackRatio: middle(({ barePack, tarPack }) => barePack / tarPack),
  };
}
