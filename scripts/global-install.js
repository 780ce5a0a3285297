import fs from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

/**
 * With `npm install -g` from git, npm links its temporary clone into place, unpacks through that link, and then
 * deletes the clone. This puts a real folder there first, with the packages that were lost when npm made the link.
 */
export function replaceLinkToClone() {
  const { _PACOTE_NO_PREPARE_: isFromGit, npm_config_global_prefix: prefix } = process.env;
  if (!isFromGit || prefix === undefined) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'brickyard');
  if (!fs.existsSync(place) || fs.realpathSync(place) !== fs.realpathSync(ROOT)) return;
  fs.unlinkSync(place);
  fs.mkdirSync(place);
  for (const name of ['package.json', 'package-lock.json'])
    fs.copyFileSync(join(ROOT, name), join(place, name));
  // The npm above this one has asked for the development packages, which `--include` overrules.
  run(
    'npm',
    'ci',
    '--omit=dev',
    '--include=prod',
    '--ignore-scripts',
    '--global=false',
    '--no-audit',
    '--prefix',
    place,
  );
}
