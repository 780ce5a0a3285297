// A level's messages, and its objective.
import { decodeText } from '../../text/text';

/** Each message, numbered from 1, with its `#sound#` markers. */
export function parseMessages(bytes: Uint8Array): string[] {
  // A tab ends a message, but inside a definition it only separates.
  const lines: string[] = decodeText(bytes).text.match(/[$:]\S*[ \t]+.*|[ -\u{10FFFF}]+/gu) ?? [];
  // By a fault in the game, the definition of a picture takes a number too.
  return lines.filter((line) => !line.startsWith('$')).map((line) => line.replaceAll('_', ' '));
}

/** As the player reads it. */
export const withoutMarkers = (message: string): string => message.replace(/#[^#\s]+#|<[^>\s]+>/g, '').trim();

export function parseObjective(bytes: Uint8Array, level: string): string | undefined {
  const sections = decodeText(bytes).text.split(/^(?=\[)/m);
  const section = sections.find((each) => each.toLowerCase().startsWith(`[${level.toLowerCase()}]`));
  return /^objective:[ \t]*(.*)/im.exec(section ?? '')?.[1]?.replace(/\\[na]/g, '\n');
}
