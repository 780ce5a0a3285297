import { expect, test } from 'vitest';
import { jamOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { scratch } from '../../support/scratch';

const SHOW_MODULES = "process.on('exit', () => require('fs').writeSync(2, process.moduleLoadList.join()));";

test('a command starts without child_process, which takes 20 ms to load', () => {
  const folder = scratch({ 'a.jam': jamOf({ A: 'a' }), 'show.cjs': SHOW_MODULES });
  const { status, stderr } = brickyard(folder, ['list', 'a.jam'], { NODE_OPTIONS: '--require ./show.cjs' });
  expect(status).toBe(0);
  expect(stderr.split(',')).toContain('NativeModule fs');
  expect(stderr.split(',')).not.toContain('NativeModule child_process');
});
