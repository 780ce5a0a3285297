import fs from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT, run } from './shell.js';

/**
 * With `npm install -g` from git, npm links its temporary clone into place, unpacks through that link, and then
 * deletes the clone. This puts a real folder there first, with the packages that were lost when npm made the link.
 */
export function main() {
  const { npm_config_cache: cache, npm_config_global_prefix: prefix } = process.env;
  if (cache === undefined || prefix === undefined || !fs.existsSync(cache)) return;
  // npm clones into its cache. A link to any other folder is one that the user asked for, as with `npm link`.
  if (!fs.realpathSync(ROOT).startsWith(fs.realpathSync(cache) + sep)) return;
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
    '--prefer-offline',
    '--no-audit',
    '--prefix',
    place,
  );
}
