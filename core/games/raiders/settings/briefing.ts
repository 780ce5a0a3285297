// A level's section of its objective text: what the player reads before and after the mission.
import type { FilesEdit } from '../../../formats/loader';
import { decodeGameText, encodeGameText } from '../../../text/text';
import { replaceSpan } from '../config-edits';
import type { Mission } from '../mission/mission';
import { MissionWriter, newTextFile } from '../mission/saving';
import { unsupportedCharacterError, withPlainCharacters } from './game-text';

export const BRIEFING_PARTS = {
  Objective: 'Before the mission',
  Completion: 'After a win',
  Failure: 'After a loss',
  CrystalFailure: 'After too many crystals are stolen',
} as const;

export type BriefingPart = keyof typeof BRIEFING_PARTS;
export const BRIEFING_PART_IDS = Object.keys(BRIEFING_PARTS) as BriefingPart[];

export type Briefing = Readonly<Partial<Record<BriefingPart, string>>>;

const MAX_LENGTH = 1023;

/** On a line of its own, this stands for the file's `\a`. */
export const PAGE_BREAK = '---';

const stored = (typed: string): string =>
  withPlainCharacters(typed)
    .trim()
    .replace(new RegExp(`\\r?\\n${PAGE_BREAK}\\r?\\n`, 'g'), '\\a')
    .replace(/\r\n?|\n/g, '\\n');

const shown = (text: string): string => text.replaceAll('\\n', '\n').replaceAll('\\a', `\n${PAGE_BREAK}\n`);

const lineOf = (part: BriefingPart, typed: string): string => `${part}:\t${stored(typed)}\n`;

const linePattern = (part: string): RegExp => new RegExp(`^(?:${part}):[ \\t]*(.*)\\n?`, 'gim');

export const formatBriefing = (level: string, briefing: Briefing): string =>
  `[${level}]\n${BRIEFING_PART_IDS.map((part) => (briefing[part] ? lineOf(part, briefing[part]) : '')).join('')}`;

/** From the end of a section's heading to the next heading. */
function bodySpan(text: string, level: string): [from: number, to: number] | undefined {
  const headings = [...text.matchAll(/^\[.*/gm)];
  const at = headings.findIndex(([line]) => line.toLowerCase().startsWith(`[${level.toLowerCase()}]`));
  const heading = headings[at];
  return heading && [heading.index + heading[0].length, headings[at + 1]?.index ?? text.length];
}

function sectionOf(mission: Mission) {
  const file = decodeGameText(mission.objectiveText?.value ?? new Uint8Array());
  const span = bodySpan(file.text, mission.name);
  return { file, body: span && file.text.slice(...span) };
}

export function briefingOf(mission: Mission): Briefing {
  const { body = '' } = sectionOf(mission);
  const textOf = (part: BriefingPart): string => shown(linePattern(part).exec(body)?.[1]?.trimEnd() ?? '');
  return Object.fromEntries(BRIEFING_PART_IDS.map((part) => [part, textOf(part)]));
}

/** A file with just this level's texts, under another name. They keep their bytes. */
export function copyOfBriefing(mission: Mission, name: string): Uint8Array | undefined {
  const { file, body } = sectionOf(mission);
  const lines = body
    ?.match(linePattern(BRIEFING_PART_IDS.join('|')))
    ?.map((line) => line.replace(/\n?$/, '\n'));
  return lines && encodeGameText({ ...file, text: `[${name}]\n${lines.join('')}`, lineEnds: [] });
}

export function briefingError(typed: string): string | undefined {
  const text = stored(typed);
  if (text.length > MAX_LENGTH)
    return `This has ${text.length} characters, and the game takes ${MAX_LENGTH}.`;
  return unsupportedCharacterError(text);
}

/** Blank text removes the line. */
export function setBriefing(mission: Mission, part: BriefingPart, typed: string): FilesEdit {
  const [{ name }, path] = [mission, mission.paths.get('ObjectiveText')];
  const section = formatBriefing(name, { [part]: typed.trim() });
  function edit(text: string): string {
    const span = bodySpan(text, name);
    if (!span) return `${text.replace(/(?<=[^\n])$/, '\n')}\n${section}`;
    const [body, line] = [text.slice(...span), stored(typed) === '' ? '' : lineOf(part, typed)];
    // Every copy is replaced, since it is not known which one the game takes.
    const edited = linePattern(part).test(body)
      ? body.replace(linePattern(part), () => line)
      : `\n${line}${body.slice(1)}`;
    return replaceSpan(text, ...span, edited);
  }
  const writer = new MissionWriter(mission);
  if (path === undefined) writer.writeFile('ObjectiveText', 'Objective.txt', newTextFile(section));
  else writer.editText({ path }, edit);
  return writer.finish(`Edit the briefing of ${mission.title}`);
}
