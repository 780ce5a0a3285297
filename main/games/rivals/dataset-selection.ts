// Decides which players of which replays get a table in a dataset.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { DatasetOptions } from '../../../core/games/rivals/dataset-options';
import { originalsOf } from '../../../core/games/rivals/library/duplicates';
import {
  type PlayerSummary,
  shownName,
  type Summary,
  winnerOf,
} from '../../../core/games/rivals/library/library';
import { playedBy } from '../../../core/games/rivals/library/me';
import type { Replay } from '../../../core/games/rivals/replay/replay';
import { distinct } from '../../../core/lists';
import { type Problem, refuse, warning } from '../../../core/problem';
import { formatNumber, listOf, plural } from '../../../core/units';

export type Split = 'train' | 'validation' | 'test';

/** What `dataset.json` says of a table's player. Several opponents or winners are joined with a plus. */
export function labelsOf(replay: Summary, player: PlayerSummary) {
  const { opponents, result } = playedBy(replay, player);
  return {
    replay: basename(replay.path),
    slot: player.slot,
    player: player.name,
    character: player.character,
    opponent: opponents.map(shownName).join(' + ') || null,
    opponentCharacter: opponents.map(({ character }) => character).join(' + ') || null,
    stage: replay.stage,
    winner: winnerOf(replay) || null,
    result,
    version: replay.version,
  };
}

export interface Selection {
  readonly isKept: (replay: Summary, player: PlayerSummary) => boolean;
  /** What was left out, and what was kept but should not have been. */
  readonly skipped: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** `idle` lists the human players who have no inputs. */
export function selectTables(
  replays: readonly Summary[],
  idle: ReadonlySet<PlayerSummary>,
  clean: boolean,
): Selection {
  const originals = originalsOf(replays);
  const remedy = clean
    ? 'It is left out.'
    : 'It is exported all the same. Choose a clean export (--clean) to leave it out.';
  const unclean = replays.flatMap((replay) => {
    const [file, original] = [replay.path, originals.get(replay)];
    if (original)
      return warning({
        code: 'duplicate-replay',
        file,
        message: `It is a copy of ${original.path}.`,
        remedy,
      });
    return replay.players
      .filter((player) => idle.has(player))
      .map(({ slot }) =>
        warning({ code: 'no-inputs', file, slot, message: `Player ${slot} has no inputs.`, remedy }),
      );
  });
  const withoutHumans = replays
    .filter(({ players }) => !players.some(({ human }) => human))
    .map(({ path }) =>
      warning({
        code: 'no-inputs',
        file: path,
        message: 'It has no human player, and so no inputs.',
        remedy: 'It is left out.',
      }),
    );
  return {
    isKept: (replay, player) => !clean || !(originals.has(replay) || idle.has(player)),
    skipped: clean ? [...withoutHumans, ...unclean] : withoutHumans,
    warnings: clean ? [] : unclean,
  };
}

/** The sentence that a summary has for what `selectTables` skipped. */
export function describeLeftOut(skipped: readonly Problem[]): string {
  const copies = skipped.filter(({ code }) => code === 'duplicate-replay').length;
  const players = skipped.filter(({ slot }) => slot !== undefined).length;
  const parts = [
    ...(copies > 0 ? [plural(copies, 'copy', 'copies')] : []),
    ...(players > 0 ? [`${plural(players, 'player')} with no inputs`] : []),
  ];
  return parts.length > 0 ? ` Left out ${parts.join(' and ')}.` : '';
}

/** Copies of a match have the same hash, however they were renamed or saved, and so land on one side of the split. */
export function matchHash({ players }: Replay, seed: number): string {
  return createHash('sha256')
    .update([seed, ...players.map(({ inputs }) => inputs.text)].join('\n'))
    .digest('hex');
}

export function assertShares({ test, validation }: DatasetOptions): void {
  // The epsilon allows for shares such as 0.7 and 0.3, whose sum is not exact.
  if (test + validation <= 1 + 1e-9) return;
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const message = `The test share of ${percent(test)} and the validation share of ${percent(validation)} are more than all the matches.`;
  refuse({ code: 'bad-split', file: '', message, remedy: 'Lower one of them.' });
}

/** The test set comes first, so that adding a validation set does not change it. */
export function splitMatches(hashes: readonly string[], { test, validation }: DatasetOptions) {
  const sorted = distinct(hashes).sort();
  const testEnd = Math.round(sorted.length * test);
  const validationEnd = Math.min(sorted.length, testEnd + Math.round(sorted.length * validation));
  const splitAt = (index: number): Split =>
    index < testEnd ? 'test' : index < validationEnd ? 'validation' : 'train';
  const message = `The validation set is empty, since its share of ${plural(sorted.length, 'match', 'matches')} rounds to none.`;
  const remedy = 'Export more replays, or raise the share.';
  const isEmpty = validation > 0 && validationEnd === testEnd;
  return {
    splits: new Map(sorted.map((hash, index) => [hash, splitAt(index)])),
    warnings: isEmpty ? [warning({ code: 'empty-split', file: '', message, remedy })] : [],
  };
}

const PURPOSES: Readonly<Record<Split, string>> = {
  train: 'training',
  validation: 'validation',
  test: 'testing',
};

/** The sentence that a summary has for the split of each table. */
export function describeSplit(splits: readonly Split[]): string {
  const parts = Object.entries(PURPOSES).flatMap(([split, purpose]) => {
    const count = splits.filter((each) => each === split).length;
    return count > 0 ? `${formatNumber(count)} for ${purpose}` : [];
  });
  return ` That is ${listOf(parts, 'and')}.`;
}
