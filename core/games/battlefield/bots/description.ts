// A level's entry in the game's menus. See section 5 of docs/formats/bf2-generation.md.
import type { XmlElement } from '@rgrove/parse-xml';
import { findIn } from '../../../files';
import { extensionOf, foldCase, joinPath, nameOf, withoutExtension } from '../../../paths';
import { refuse } from '../../../problem';
import { decodeText, encodeText, withText } from '../../../text/text';
import { elementsIn, readXml } from '../../../text/xml';
import type { Level } from '../level/level';
import { levelRootOf } from '../level/folders';
import { scriptOf } from './script-edits';

export const COOP = 'gpm_coop';

/** `title` is the name of the level's folder. */
export function descriptionPathOf(level: Level, title: string): string {
  const root = levelRootOf(level.server ?? '');
  const info = findIn(level.files, root, 'Info');
  const all = info === undefined ? [] : level.files.list(info).filter((name) => extensionOf(name) === 'desc');
  const name =
    all.find((each) => foldCase(withoutExtension(each)) === foldCase(title)) ?? all[0] ?? `${title}.desc`;
  return joinPath(info ?? joinPath(root, 'Info'), name);
}

const escapeXml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

const childrenOf = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  parent ? elementsIn(parent).filter((child) => child.name.toLowerCase() === name) : [];

const attributeOf = ({ attributes }: XmlElement, name: string): string | undefined =>
  Object.entries(attributes)
    .find(([key]) => key.toLowerCase() === name)?.[1]
    .trim();

const mapType = (size: string, hasBots: boolean, kind = 'assault'): string =>
  `<maptype ${hasBots ? 'ai="1" ' : ''}players="${size}" type="${escapeXml(kind)}" locid="GAMEMODE_DESCRIPTION_${escapeXml(kind)}">${hasBots ? 'Co-op with bots' : 'Conquest'}</maptype>`;

const indent = (lines: readonly string[]): string[] => lines.map((line) => `\t${line}`);
const wrap = (tag: string, lines: readonly string[]): string[] => [
  `<${tag}>`,
  ...indent(lines),
  `</${tag.split(' ')[0] ?? ''}>`,
];

/** For a level that has none. It lists the game modes that the level has, such as `gpm_cq/64`. */
export function newDescription(title: string, layers: readonly string[]): Uint8Array {
  const byMode = Map.groupBy(
    layers.filter((layer) => /^gpm_\w+\/\d+$/.test(layer)),
    (layer) => layer.split('/')[0] ?? '',
  );
  const modes = [...byMode].flatMap(([mode, own]) =>
    wrap(
      `mode type="${mode}"`,
      own.map((layer) => mapType(nameOf(layer), mode === COOP)),
    ),
  );
  return scriptOf(
    wrap('map', [`<name>${escapeXml(title.replaceAll('_', ' '))}</name>`, ...wrap('modes', modes)]),
  );
}

/** Puts lines before an element's end tag, indented one step more than the element. */
function withChild(text: string, { start, end, name }: XmlElement, lines: readonly string[]): string {
  const margin = /[ \t]*$/.exec(text.slice(text.lastIndexOf('\n', start) + 1, start))?.[0] ?? '';
  const inner = `${indent(lines)
    .map((line) => `\n${margin}${line}`)
    .join('')}\n${margin}`;
  if (text.endsWith('/>', end))
    return `${text.slice(0, end - 2).trimEnd()}>${inner}</${name}>${text.slice(end)}`;
  const closing = text.lastIndexOf('<', end - 1);
  return text.slice(0, closing).trimEnd() + inner + text.slice(closing);
}

/** Returns undefined if the description already offers that size with bots. */
export function withCoopEntry(path: string, bytes: Uint8Array, size: string): Uint8Array | undefined {
  const file = decodeText(bytes);
  const { text } = file;
  // The game takes a bare & in a briefing, which XML does not. A space keeps every offset as it is.
  const root = readXml(path, text.replace(/&(?!#?\w+;)/g, ' '));
  if (root?.name.toLowerCase() !== 'map')
    refuse({
      code: 'bad-description',
      file: path,
      message: "This is not a level's description, which starts with <map>.",
      remedy: 'Correct it, or move it away so that a new one is made.',
    });
  const [modes] = childrenOf(root, 'modes');
  const all = childrenOf(modes, 'mode');
  const coop = all.find((mode) => attributeOf(mode, 'type')?.toLowerCase() === COOP);
  const ofSize = (mode: XmlElement | undefined): XmlElement[] =>
    childrenOf(mode, 'maptype').filter((each) => attributeOf(each, 'players') === size);
  const [existing] = ofSize(coop);
  if (existing && attributeOf(existing, 'ai') === '1') return undefined;

  function edited(map: XmlElement): string {
    if (existing) {
      const tagEnd = text.indexOf('>', existing.start);
      const tag = text.slice(existing.start, tagEnd).replace(/\s+ai\s*=\s*(["']).*?\1/i, '');
      return text.slice(0, existing.start) + tag.replace(/^<\w+/, '$& ai="1"') + text.slice(tagEnd);
    }
    const [model] = all.flatMap(ofSize);
    const entry = [mapType(size, true, model && attributeOf(model, 'type'))];
    if (coop) return withChild(text, coop, entry);
    const mode = wrap(`mode type="${COOP}"`, entry);
    return modes ? withChild(text, modes, mode) : withChild(text, map, wrap('modes', mode));
  }
  return encodeText(withText(file, edited(root)));
}
