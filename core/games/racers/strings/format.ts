import { type Compare, onlyPacking, readBoth } from '../../../compare/comparison';
import { hunksByPosition } from '../../../compare/hunks';
import { compareItems } from '../../../compare/lines';
import { type Merge, mergeLists } from '../../../compare/three-way';
import type { Format } from '../../../formats/format';
import { extensionOf } from '../../../paths';
import { readWhole } from '../../../whole-file';
import { readSrf, readWholeSrf, shortfall, stringsIn, writeSrf } from './srf';

const compareStrings: Compare = (path, versions) => {
  const rows = compareItems(
    readBoth(versions, (bytes) => readWholeSrf(path, bytes)),
    'string',
  );
  return rows.isAlike ? onlyPacking('strings') : rows;
};

/** The game asks for a string by its number, so a row never moves. */
const mergeStrings: Merge = (path, base, earlier, later) => {
  const rows = readWholeSrf(path, base);
  const { items, disputes } = mergeLists(
    rows,
    { earlier: readWholeSrf(path, earlier), later: readWholeSrf(path, later) },
    (other) => hunksByPosition(rows, other),
    (index) => `string ${index}`,
  );
  return { bytes: writeSrf(path, items, base), disputes };
};

export const srfFormat: Format = {
  id: 'srf',
  title: 'LEGO Racers string table',
  editor: 'strings',
  detect: (name) => extensionOf(name) === 'srf',
  describe: (name, source) => ({ strings: readWholeSrf(name, readWhole(name, source)) }),
  check: (name, source, _progress, site) =>
    shortfall(name, readWholeSrf(name, readWhole(name, source)).length, stringsIn(site?.original) ?? []),
  // A line for each string, so that a match's line tells its row.
  contents: (path, bytes) => ({
    text: readSrf(path, bytes)
      .strings.map((text) => text.replace(/[\r\n]/g, ' '))
      .join('\n'),
  }),
  compare: compareStrings,
  merge: mergeStrings,
};
