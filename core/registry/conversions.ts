// What each kind of file can be turned into, and made from.
import type { Conversion, Converted, Converter, Target } from '../formats/conversion';
import { MODEL_EXTENSIONS } from '../formats/models';
import { GAMES } from '../games';
import { distinct } from '../lists';
import { extensionOf } from '../paths';
import { refuse } from '../problem';
import { codePageWarnings } from '../text/code-page';
import { ALL_MODELS, modelExtensionsOf } from './models';

export const PICTURES: Conversion = {
  extensions: ['bmp', 'tga'],
  exports: ['png'],
  imports: ['png', 'bmp', 'tga'],
  async load() {
    const [{ pictureConverter }, { loadPictureCodec }] = await Promise.all([
      import('./picture-converter'),
      import('./picture-codec'),
    ]);
    return pictureConverter(await loadPictureCodec());
  },
};

const CONVERSIONS = [PICTURES, ...GAMES.flatMap(({ conversions = [] }) => conversions)];

const TEXT_EXTENSIONS = ['csv', 'json', 'txt'];

export const conversionsOf = (name: string): Conversion[] =>
  CONVERSIONS.filter(({ extensions }) => extensions.includes(extensionOf(name)));

/** The extensions that a file can be converted to, the default first. */
export const exportsOf = (name: string): string[] => conversionsOf(name).flatMap(({ exports }) => exports);

/** The extensions that a file can be converted from. */
export const importsOf = (name: string): string[] => conversionsOf(name).flatMap(({ imports }) => imports);

/** Whether `extract --convert` converts a file, and `pack` converts it back. */
export const isConvertedInBulk = (name: string): boolean =>
  conversionsOf(name).some((each) => !each.isOnlyOnRequest);

/** What the user is offered, which also has the files of 3D programs. */
export const allExportsOf = (name: string): string[] =>
  distinct([...exportsOf(name), ...modelExtensionsOf(name)]);
export const allImportsOf = (name: string): string[] => [...importsOf(name), ...modelExtensionsOf(name)];

/** A model needs the files around it, so it is not for `Convert`. A game's own conversion to OBJ comes first. */
export const isModelExport = (from: string, to: string): boolean =>
  modelExtensionsOf(from).includes(extensionOf(to)) && !exportsOf(from).includes(extensionOf(to));

export const isModelImport = (from: string, to: string): boolean =>
  modelExtensionsOf(to).includes(extensionOf(from));

/** The conversions for a file that the user has named explicitly. */
const namedConversionsOf = (name: string): Conversion[] =>
  CONVERSIONS.filter(({ extensions, otherExtensions = [] }) =>
    [...extensions, ...otherExtensions].includes(extensionOf(name)),
  );

const kindOfFile = (name: string): string =>
  extensionOf(name) ? `a .${extensionOf(name)} file` : 'a file with no extension';

function refuseConversion(name: string, target: string): never {
  const otherWay = conversionsOf(target).find((each) => each.otherWay)?.otherWay;
  if (otherWay) refuse({ code: 'no-conversion', file: name, ...otherWay });
  const importers = CONVERSIONS.filter(({ imports }) => imports.includes(extensionOf(name)));
  const results = distinct([
    ...namedConversionsOf(name).flatMap(({ exports }) => exports),
    ...modelExtensionsOf(name),
    ...importers.flatMap(({ extensions }) => extensions),
    ...(MODEL_EXTENSIONS.includes(extensionOf(name))
      ? ALL_MODELS.flatMap(({ extensions }) => extensions)
      : []),
  ]).map((extension) => `.${extension}`);
  const sources = allImportsOf(target).map((extension) => extension.toUpperCase());
  const otherwise =
    sources.length > 0
      ? `Save it as ${sources.slice(0, 3).join(' or ')} first.`
      : `Brickyard cannot convert ${kindOfFile(name)} to anything.`;
  const advice = `Convert it to ${results.length > 1 ? 'one of ' : ''}${results.join(', ')}.`;
  const message = `It cannot be converted to ${kindOfFile(target)}.`;
  refuse({ code: 'no-conversion', file: name, message, remedy: results.length > 0 ? advice : otherwise });
}

/** The extensions of the two names select the conversion. */
export type Convert = (name: string, bytes: Uint8Array, target: Target) => Converted;

function convertWith(
  converters: ReadonlyMap<Conversion, Partial<Converter>>,
  ...[name, bytes, target]: Parameters<Convert>
): Converted {
  const [from, to] = [extensionOf(name), extensionOf(target.name)];
  const exporter = namedConversionsOf(name).find(({ exports }) => exports.includes(to));
  const conversion =
    exporter ?? namedConversionsOf(target.name).find(({ imports }) => imports.includes(from));
  if (target.flips && conversion && conversion !== PICTURES) {
    const message = 'Only a BMP, a TGA or a PNG can be flipped.';
    refuse({ code: 'no-conversion', file: name, message, remedy: 'Leave out --flip.' });
  }
  const converter = conversion && converters.get(conversion);
  const converted = exporter
    ? converter?.export?.(name, bytes, to, target)
    : converter?.import?.(name, bytes, target);
  if (!converted) refuseConversion(name, target.name);
  const misread = TEXT_EXTENSIONS.includes(from) ? codePageWarnings(name, bytes) : [];
  return { ...converted, notes: [...misread, ...converted.notes] };
}

/** Encoders are large, so only those for the named files are loaded, unless none are named. */
export async function loadConvert(...names: string[]): Promise<Convert> {
  const wanted = names.length > 0 ? names.flatMap(namedConversionsOf) : CONVERSIONS;
  const loading = wanted.map(async (each) => [each, await each.load()] as const);
  const converters = new Map(await Promise.all(loading));
  return (...args) => convertWith(converters, ...args);
}
