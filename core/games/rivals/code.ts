import { readHead } from '../../binary/byte-source';
import type { Format } from '../../formats/format';
import type { GameCode } from '../../formats/game';
import { LIMITS } from '../../limits';
import { decodeText } from '../../text/text';
import { readWhole } from '../../whole-file';
import { compareReplays } from './compare';
import { detailsOf, factsWithPlayers, describePlayer } from './facts';
import { stageTitle } from './replay/match';
import { isReplayName } from './replay/file-names';
import { assertReplaySize, checkReplay, readReplay, type Replay, startsLikeReplay } from './replay/replay';

const read: (...file: Parameters<Format['detect']>) => Replay = (name, source) => {
  assertReplaySize(name, source.size);
  return readReplay(name, readWhole(name, source));
};

const replayFormat: Format = {
  id: 'roa',
  title: 'Rivals of Aether replay',
  editor: 'replay',
  isText: true,
  largest: LIMITS.replayBytes,
  detect: isReplayName,
  describe(name, source) {
    const replay = read(name, source);
    return { title: replay.match.title, ...factsWithPlayers(replay) };
  },
  details: (name, source) => ({ bytes: source.size, ...detailsOf(read(name, source)) }),
  compare: compareReplays,
  check: (name, source) => checkReplay(read(name, source)),
  contents(path, bytes) {
    const { match, players } = readReplay(path, bytes);
    const lines = [match.title, match.description, stageTitle(match), ...players.map(describePlayer)];
    return { isSummary: true, text: lines.join('\n') };
  },
};

/** Community tools rename replays freely, so a replay is also detected by its content. */
const renamedReplay: Format = {
  ...replayFormat,
  hasAnyName: true,
  detect: (_name, source) => startsLikeReplay(decodeText(readHead(source, 1024)).text),
};

export const code: GameCode = { formats: [replayFormat, renamedReplay] };
