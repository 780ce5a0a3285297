import { readHead } from '../../binary/byte-source';
import { startsWithText } from '../../binary/latin1';
import type { Format } from '../../formats/format';
import { extensionOf } from '../../paths';
import { readWhole } from '../../whole-file';
import { readLayer } from './map';

export const raidersMap: Format = {
  id: 'map',
  title: 'Rock Raiders map layer',
  editor: 'level-map',
  detect: (name, source) => extensionOf(name) === 'map' && startsWithText(readHead(source, 4), 'MAP '),
  describe(name, source) {
    const { width, height } = readLayer(name, readWhole(name, source));
    return { width, height };
  },
  check(name, source) {
    readLayer(name, readWhole(name, source));
    return [];
  },
};
