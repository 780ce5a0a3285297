// `info.xml`: what a patch is called, and which others it needs or excludes.
import type { ModDetails } from '../../../formats/mod-layout';
import type { PatchDetails } from '../../../formats/patch';
import { foldCase } from '../../../paths';
import { refuse } from '../../../problem';
import { escapeXml } from '../../../text/escape-xml';
import { decodeText } from '../../../text/text';
import { TextPlaces } from '../../../text/text-places';
import { elementsIn, readXml } from '../../../text/xml';

export type Info = ModDetails & PatchDetails;

const SYSTEM = '1';

const FIELDS = [
  'name',
  'author',
  'version',
  'description',
  'uid',
  'priority',
  'dependency',
  'incompatible',
] as const;

export function readInfo(file: string, bytes: Uint8Array, defaults: ModDetails): Info {
  const { text } = decodeText(bytes);
  function refuseAt(offset: number, message: string, remedy: string): never {
    refuse({ code: 'bad-manifest', file, ...new TextPlaces(text).at(offset), message, remedy });
  }

  const patch = readXml(file, text);
  if (patch?.name.toLowerCase() !== 'patch')
    refuseAt(0, 'It has no <patch> element.', 'Get the patch again, or ask its author.');
  const { system = SYSTEM } = patch.attributes;
  if (system.trim() !== SYSTEM) {
    const message = `The patch is for system ${system} of Cafeteria, and Brickyard knows only system ${SYSTEM}.`;
    refuseAt(patch.start, message, 'Install it with the Cafeteria loader.');
  }

  const field = (key: (typeof FIELDS)[number]): string => {
    const [first, second] = elementsIn(patch).filter(
      (element) => element.name.toLowerCase() === key && element.text.trim() !== '',
    );
    if (second)
      refuseAt(second.start, `It has <${key}> twice.`, 'A patch has one of each. Remove the other.');
    return first?.text.trim().replace(/[ \t\n]+/g, ' ') ?? '';
  };
  const info = {
    name: field('name') || defaults.name,
    version: field('version') || defaults.version,
    author: field('author'),
    description: field('description'),
    uid: field('uid'),
    priority: field('priority'),
    dependency: field('dependency'),
    incompatible: field('incompatible'),
  };
  if (info.dependency !== '' && foldCase(info.dependency) === foldCase(info.uid))
    refuseAt(
      patch.start,
      'The patch depends on itself.',
      "Give another patch's uid as its dependency, or none.",
    );
  return info;
}

export function writeInfo(info: Info): Uint8Array {
  const fields = FIELDS.map((key) => `\t<${key}>${escapeXml(info[key])}</${key}>`);
  const lines = [
    '<?xml version="1.0" encoding="utf-8"?>',
    `<patch system="${SYSTEM}">`,
    ...fields,
    '</patch>',
    '',
  ];
  return new TextEncoder().encode(lines.join('\r\n'));
}
