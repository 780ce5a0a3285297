import { type Compare, onlyPacking, readBoth } from '../../../compare/comparison';
import { hunksByPosition } from '../../../compare/hunks';
import { compareItems } from '../../../compare/lines';
import { type Merge, mergeLists } from '../../../compare/three-way';
import type { Format } from '../../../formats/format';
import { extensionOf } from '../../../paths';
import { readWhole } from '../../../whole-file';
import { readSrf, readWholeSrf, checkStringCount, tryReadStrings, withRows, writeSrf } from './srf';

const compareStrings: Compare = (path, versions) => {
  const tables = readBoth(versions, (bytes) => readWholeSrf(path, bytes));
  const rows = compareItems(tables, 'string');
  return rows.isAlike ? onlyPacking('strings') : rows;
};

/**
 * The game asks for a string by its number, so a row never moves. Where both versions add rows, those that one leaves
 * empty or lacks are free for the other.
 */
const mergeStrings: Merge = (path, base, earlier, later) => {
  const tables = [base, earlier, later].map((bytes) => readWholeSrf(path, bytes));
  const [own = 0, ...others] = tables.map(({ length }) => length);
  const count = Math.min(...others) > own ? Math.max(...others) : 0;
  const [rows = [], first = [], second = []] = tables.map((table) => withRows(table, count));
  const { items, disputes } = mergeLists(
    rows,
    { earlier: first, later: second },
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
    checkStringCount(
      name,
      readWholeSrf(name, readWhole(name, source)).length,
      tryReadStrings(site?.original) ?? [],
    ),
  contents(path, bytes) {
    // Each string is one line, so that the line number of a search match gives its row.
    const lines = readSrf(path, bytes).strings.map((text) => text.replace(/[\r\n]/g, ' '));
    return { text: lines.join('\n') };
  },
  editable: (path, bytes) => ({
    lines: readWholeSrf(path, bytes),
    write: (strings) => ({ bytes: writeSrf(path, strings, bytes) }),
  }),
  compare: compareStrings,
  merge: mergeStrings,
};
