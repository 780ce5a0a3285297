// Merges and compares two versions of the retail config that each add a mission, and prints the figures as JSON.
import { configFrom, lookUp } from '../../core/games/raiders/config';
import { addEntries, endOf, setValue } from '../../core/games/raiders/config-edits';
import { compareConfigs } from '../../core/games/raiders/config-language/difference';
import { mergeConfigs } from '../../core/games/raiders/config-merge/merge';
import { moveToScreen } from '../../core/games/raiders/menu/menu-edits';
import { archiveContents } from '../support/archive-contents';
import { median, timed } from './measure';

const NAME = 'Lego.cfg';
const retail: string = archiveContents(process.argv[2])[NAME].replaceAll('\r\n', '\n');

/** Copies of everything in the top block go after it, under other names. */
function scaled(scale: number): string {
  const [top] = lookUp(configFrom(NAME, retail).properties).slice(-1);
  const copy = (number: number): string =>
    top.children
      .map((block) => `${block.key}${number} ${retail.slice(block.valueAt, endOf(retail, block))}\n`)
      .join('');
  const copies = Array.from({ length: scale - 1 }, (_, number) => copy(number)).join('');
  return retail.slice(0, top.closeAt) + copies + retail.slice(top.closeAt);
}

function withMission(text: string, name: string): string {
  const added = addEntries(setValue(text, ['Main', name], '1'), ['Levels'], [[name, [['FullName', name]]]]);
  return moveToScreen(configFrom(NAME, added), name, 'missions').text;
}

async function medianOf(work: () => unknown): Promise<number> {
  const times = [];
  for (let round = 0; round < 7; round++) times.push(await timed(work));
  return median(times);
}

const figures = [];
for (const scale of [1, 10]) {
  const text = scaled(scale);
  const [base, earlier, later] = [text, withMission(text, 'Ice'), withMission(text, 'Lava')].map((each) =>
    Buffer.from(each.replaceAll('\n', '\r\n'), 'latin1'),
  );
  if (mergeConfigs(NAME, base, earlier, later)?.disputes.length !== 0) throw new Error('The missions clash.');
  const which = `a config of ${Math.round(base.length / 1000)} kB`;
  const merge = await medianOf(() => mergeConfigs(NAME, base, earlier, later));
  const compare = await medianOf(() => compareConfigs(NAME, { before: base, after: later }));
  figures.push(
    { what: `merge two missions in ${which}`, value: merge, unit: 'ms', target: 200 * scale },
    { what: `compare ${which} by keys`, value: compare, unit: 'ms', target: 200 * scale },
  );
}
console.log(JSON.stringify(figures));
