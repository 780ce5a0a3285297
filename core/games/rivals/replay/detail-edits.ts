// Edits that do not change how the match plays out. See section 11 of docs/formats/rivals-replay.md.
import type { Colour } from '../../../pictures/picture';
import { colourCode, coloursIn } from './colours';
import type { Field, FieldLine } from './fields';
import { HEADER, NO_DATE } from './match';
import { CUSTOM_SKINS } from './game-data';
import { NAME, TAG } from './player';
import { type Player, type Replay, withLines } from './replay';

export type HeaderText = 'title' | 'description' | 'starred';

export const withHeaderText = (replay: Replay, field: HeaderText, text: string): Uint8Array =>
  withLines(replay, new Map([[0, replay.header.with(HEADER[field], text).line]]));

const withPlayerField = (replay: Replay, { line, fields }: Player, field: Field, text: string): Uint8Array =>
  withLines(replay, new Map([[line, fields.with(field, text).line]]));

export const withPlayerText = (replay: Replay, player: Player, field: 'name' | 'tag', text: string) =>
  withPlayerField(replay, player, field === 'name' ? NAME : TAG, text);

export function withColours(replay: Replay, player: Player, colours: readonly Colour[]): Uint8Array {
  if (!player.layout) return withLines(replay, new Map());
  return withPlayerField(replay, player, player.layout.colours, colourCode(colours));
}

const GREY = 0x808080;

/** The title that the game gives a new replay. */
function defaultTitle(ended: string): string {
  const part = (offset: number, width = 2): string => ended.slice(offset, offset + width);
  return `REPLAY ${part(10, 4)}-${Number(part(8))}-${Number(part(6))} (${part(0)}:${part(2)})`;
}

/** The file does not distinguish custom colours from stock ones, so all of them become grey. */
function withGreyColours(fields: FieldLine, { layout, facts }: Player): FieldLine {
  if (!layout) return fields;
  const grey = fields.with(layout.colours, colourCode(coloursIn(facts.colorCode).map(() => GREY)));
  const customSkins = CUSTOM_SKINS.includes(facts.skin ?? 0) ? layout.skins : [];
  return customSkins.reduce((line, offset) => line.with([offset, 2], '00'), grey);
}

/** Removes names, tags, title and description. Date and colours can identify players too, so `isThorough` removes them. */
export function anonymiseReplay(replay: Replay, isThorough: boolean): Uint8Array {
  const ended = isThorough ? NO_DATE : replay.header.raw(HEADER.ended);
  const header = replay.header
    .with(HEADER.ended, ended)
    .with(HEADER.title, defaultTitle(ended))
    .with(HEADER.description, '');
  const players = replay.players.map((player) => {
    const unnamed = player.fields.with(NAME, `Player ${player.slot}`).with(TAG, '');
    return [player.line, (isThorough ? withGreyColours(unnamed, player) : unnamed).line] as const;
  });
  return withLines(replay, new Map([[0, header.line], ...players]));
}
