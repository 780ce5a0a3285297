// Changes that leave the match as it plays. See section 11 of docs/formats/rivals-replay.md.
import type { Colour } from '../../../pictures/picture';
import { colourCode, coloursIn } from './colours';
import type { FieldLine } from './fields';
import { HEADER } from './match';
import { CUSTOM_SKINS } from './names';
import { NAME, TAG } from './player';
import { type Player, type Replay, withLines } from './replay';

export const withHeaderText = (
  replay: Replay,
  field: 'title' | 'description' | 'starred',
  text: string,
): Uint8Array => withLines(replay, new Map([[0, replay.header.with(HEADER[field], text).line]]));

export const withPlayerText = (
  replay: Replay,
  { line, fields }: Player,
  field: 'name' | 'tag',
  text: string,
): Uint8Array => withLines(replay, new Map([[line, fields.with(field === 'name' ? NAME : TAG, text).line]]));

export function withColours(
  replay: Replay,
  { line, fields, layout }: Player,
  colours: readonly Colour[],
): Uint8Array {
  return withLines(
    replay,
    new Map(layout ? [[line, fields.with(layout.colours, colourCode(colours)).line]] : []),
  );
}

/** As `HHMMSSDDMMYYYY`. */
const NO_DATE = '00000001012000';
const GREY = 0x808080;

/** As the game names a replay. */
function usualTitle(ended: string): string {
  const part = (offset: number, width = 2): string => ended.slice(offset, offset + width);
  return `REPLAY ${part(10, 4)}-${Number(part(8))}-${Number(part(6))} (${part(0)}:${part(2)})`;
}

/** The file does not tell a changed colour from a stock one, so all become grey. */
function inGrey(fields: FieldLine, { layout, facts }: Player): FieldLine {
  if (!layout) return fields;
  const grey = fields.with(layout.colours, colourCode(coloursIn(facts.colorCode).map(() => GREY)));
  const customSkins = CUSTOM_SKINS.includes(facts.skin ?? 0) ? layout.skins : [];
  return customSkins.reduce((line, skin) => line.with(skin, '00'), grey);
}

/** Names, tags, title and description go. If thorough, so do the date and colours, which can also tell who played. */
export function anonymised(replay: Replay, isThorough: boolean): Uint8Array {
  const ended = isThorough ? NO_DATE : replay.header.raw(HEADER.ended);
  const header = replay.header
    .with(HEADER.ended, ended)
    .with(HEADER.title, usualTitle(ended))
    .with(HEADER.description, '');
  const players = replay.players.map((player) => {
    const nameless = player.fields.with(NAME, `Player ${player.slot}`).with(TAG, '');
    return [player.line, (isThorough ? inGrey(nameless, player) : nameless).line] as const;
  });
  return withLines(replay, new Map([[0, header.line], ...players]));
}
