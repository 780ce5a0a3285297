// Reads a Cafeteria patch, and refuses whatever is wrong with it that can be told without a game.
import type { ModDetails, ModFile, Packed } from '../../../formats/mod-layout';
import type { Patch } from '../../../formats/patch';
import { LIMITS } from '../../../limits';
import { findByPath, foldCase, joinPath } from '../../../paths';
import { note, refuse, truncateProblems, uniqueProblems } from '../../../problem';
import { decodeGameText } from '../../../text/text';
import { readWhole } from '../../../whole-file';
import { DATA_HOME, INFO, SCRIPT } from '../cafeteria';
import { readInfo } from './info';
import { runSteps } from './run';
import { parseScript } from './script';
import { type Step, StepList } from './steps';
import { unroll } from './unroll';

function ownFile(name: string, files: readonly Packed[], wanted: string) {
  const packed = findByPath(files, wanted);
  if (!packed) {
    const message = `This is a Cafeteria patch, but it has no ${wanted}.`;
    refuse({
      code: 'cafeteria-patch',
      file: name,
      message,
      remedy: 'Get the patch again, or ask its author.',
    });
  }
  const file = joinPath(name, packed.path);
  return { packed, file, bytes: readWhole(file, packed.content, LIMITS.textBytes) };
}

/** The last step for each path decides. */
const lastSteps = (steps: readonly Step[]): Step[] => [
  ...new Map(steps.map((step) => [foldCase(step.file), step])).values(),
];

export function readPatch(name: string, files: readonly Packed[], defaults: ModDetails): Patch {
  const [info, script] = [ownFile(name, files, INFO), ownFile(name, files, SCRIPT)];
  const details = readInfo(info.file, info.bytes, defaults);
  const commands = unroll(parseScript(script.file, decodeGameText(script.bytes).text));
  if (commands.every(({ name: command }) => command === 'CFG:Open' || command === 'CFG:Save')) {
    const remedy = "A patch's files reach the game only through its script. Ask its author.";
    refuse({ code: 'empty-mod', file: script.file, message: 'The script changes nothing.', remedy });
  }

  const others = files.filter((file) => file !== info.packed && file !== script.packed);
  const { steps, notes, used } = new StepList(name, others, commands);
  const message = 'Left out: the script does not use it.';
  const unused = others
    .filter((file) => !used.has(file))
    .map(({ path }) => note({ code: 'not-game-data', file: joinPath(name, path), message, remedy: '' }));
  return {
    home: DATA_HOME,
    details,
    sources: [info.packed, script.packed, ...used],
    files: lastSteps(steps.filter(({ kind }) => kind !== 'edit')).map((step): ModFile => ({
      path: step.file,
      home: DATA_HOME,
      ...(step.kind === 'add' && { content: step.source.content }),
    })),
    edited: lastSteps(steps.filter(({ kind }) => kind === 'edit')).map(({ file }) => file),
    notes: [...truncateProblems(uniqueProblems(notes), LIMITS.patchNotes), ...truncateProblems(unused)],
    run: (target) => runSteps(steps, target),
  };
}
