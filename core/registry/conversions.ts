// It is apart from the table of formats, so that reading a file loads no encoder.
import { aerialConversion, clusterConversion, ddsConversion, navmeshConversion } from '../games/battlefield/convert';
import { codePageWarnings } from '../text/code-page';
import {
  type Conversion,
  type Converted,
  type Convertible,
  CONVERTIBLES,
  convertiblesOf,
  exportsOf,
  importsOf,
  type Target,
} from '../formats/conversion';
import { extensionOf } from '../paths';
import { refuse } from '../problem';
import { ghostConversion, meshConversion, pathConversion } from '../games/racers/path-conversions';
import { pictureConversion } from '../games/racers/pictures/convert';
import { soundConversion } from '../games/racers/sound/convert';
import { stringsConversion } from '../games/racers/strings/convert';
import { tokenConversion } from '../games/racers/tokens/convert';

const CONVERSIONS: Readonly<Record<Convertible['id'], Partial<Conversion>>> = {
  tokens: tokenConversion,
  picture: pictureConversion,
  strings: stringsConversion,
  sound: soundConversion,
  path: pathConversion,
  ghost: ghostConversion,
  mesh: meshConversion,
  navmesh: navmeshConversion,
  clusters: clusterConversion,
  aerial: aerialConversion,
  dds: ddsConversion,
};

const TEXT_EXTENSIONS = ['csv', 'json', 'txt'];

/** A token stream can be read without knowing its kind, so `.bin` stands for any. */
const kindsOf = (name: string): Convertible[] =>
  extensionOf(name) === 'bin' ? CONVERTIBLES.filter(({ id }) => id === 'tokens') : convertiblesOf(name);

function refuseUnknown(name: string, target: string): never {
  if (['qtr', 'qti'].includes(extensionOf(target))) {
    const message = 'A navmesh is a pair of files, which are made together.';
    refuse({ code: 'no-conversion', file: name, message, remedy: 'Use "brickyard navmesh build".' });
  }
  const made = CONVERTIBLES.filter(({ imports }) => imports.includes(extensionOf(name)));
  const options = new Set([...exportsOf(name), ...made.flatMap(({ extensions }) => extensions)]);
  const endings = [...options].map((extension) => `.${extension}`).join(', ');
  const sources = importsOf(target).map((extension) => extension.toUpperCase());
  const otherwise =
    sources.length > 0
      ? `Save it as ${sources.slice(0, 3).join(' or ')} first.`
      : 'Give a token file, a picture, a sound or a string table.';
  refuse({
    code: 'no-conversion',
    file: name,
    message: `It cannot be converted to ${extensionOf(target) ? `a .${extensionOf(target)} file` : 'a file with no extension'}.`,
    remedy: endings ? `Convert it to one of ${endings}.` : otherwise,
  });
}

/** By the extensions of the two names. */
export function convert(name: string, bytes: Uint8Array, target: Target): Converted {
  const [from, to] = [extensionOf(name), extensionOf(target.name)];
  const exporter = kindsOf(name).find(({ exports }) => exports.includes(to));
  const importer = kindsOf(target.name).find(({ imports }) => imports.includes(from));
  const kind = exporter ?? importer;
  if (target.flips && kind && kind.id !== 'picture') {
    const message = 'Only a BMP, a TGA or a PNG can be flipped.';
    refuse({ code: 'no-conversion', file: name, message, remedy: 'Leave out --flip.' });
  }
  const converted = exporter
    ? CONVERSIONS[exporter.id].export?.(name, bytes, to, target)
    : importer && CONVERSIONS[importer.id].import?.(name, bytes, target);
  if (!converted) refuseUnknown(name, target.name);
  const misread = TEXT_EXTENSIONS.includes(from) ? codePageWarnings(name, bytes) : [];
  return { ...converted, notes: [...misread, ...converted.notes] };
}
