// A level's messages, and its objective.
import { memoizeParser } from '../../files';
import { decodeText } from '../../text/text';

/** Each message, numbered from 1, with its `#sound#` markers. */
export function parseMessages(bytes: Uint8Array): string[] {
  // A tab ends a message, but inside a definition it only separates.
  const lines: string[] = decodeText(bytes).text.match(/[$:]\S*[ \t]+.*|[ -\u{10FFFF}]+/gu) ?? [];
  // Because of a bug in the game, a picture definition takes a message number too.
  return lines.filter((line) => !line.startsWith('$')).map((line) => line.replaceAll('_', ' '));
}

/** Removes sound and picture markers, leaving the text that the player sees. */
export const withoutMarkers = (message: string): string => message.replace(/#[^#\s]+#|<[^>\s]+>/g, '').trim();

const sectionsOf = memoizeParser((bytes) => decodeText(bytes).text.split(/^(?=\[)/m));

/** The part of an objective text that is a level's, with its heading. */
export const objectiveSection = (bytes: Uint8Array, level: string): string | undefined =>
  sectionsOf(bytes).find((each) => each.toLowerCase().startsWith(`[${level.toLowerCase()}]`));

export function parseObjective(bytes: Uint8Array, level: string): string | undefined {
  const section = objectiveSection(bytes, level);
  return /^objective:[ \t]*(.*)/im.exec(section ?? '')?.[1]?.replace(/\\[na]/g, '\n');
}
