import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { defaultHome } from '../../main/disk/data-folder';

test("tests have a temporary data folder, not the developer's own", () => {
  expect(dirname(defaultHome())).toBe(fs.realpathSync.native(tmpdir()));
});
