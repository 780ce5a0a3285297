// Whether the level can be won.
import { plural } from '../../../units';
import type { Mission } from '../mission/mission';
import { reachableOf, refundOf } from '../mission/resources';
import { newTextFile } from '../mission/saving';
import { writeProgram } from '../nerp/bytecode';
import { type Compilation, compile } from '../nerp/compile';
import { placeOfWord } from '../nerp/places';
import { SourceFile } from '../nerp/source-map';
import { NEW_SCRIPT } from '../nerp/template';
import { type Finding, finding, fixBy, placeOfKey, whereIs } from './finding';
import { callsAny, goalOf, quotaOf, SCRIPT_HELP, sourcesOf } from './goal';

export function checkCompletion(mission: Mission, script: Compilation | undefined): Finding[] {
  if (script ? callsAny(script.program, 'SetLevelCompleted') : !mission.entry) return [];
  const { name, paths } = mission;
  const addScript = fixBy(mission, 'Add a script', (writer) => {
    const { program } = compile(new SourceFile(name, NEW_SCRIPT), () => undefined);
    return writer.writeScript(`${name}.npl`, writeProgram(program), newTextFile(NEW_SCRIPT));
  });
  return [
    finding('cannot-be-completed', {
      ...(script ? { file: script.name } : whereIs(mission, 'NERPFile')),
      message: `${script ? 'The script has no SetLevelCompleted' : `${name} has no script`}, so the level cannot be won.`,
      remedy: 'Give it a line such as "GetCrystalsCurrentlyStored > 4 ? SetLevelCompleted".',
      fix: (script ?? sourcesOf(mission)[0]) === undefined && paths.size > 0 ? addScript : undefined,
    }),
  ];
}

export function checkGoal(mission: Mission, script: Compilation | undefined): Finding[] {
  const { entry, name } = mission;
  const [goal, quota] = [script && goalOf(script.program), quotaOf(mission)];
  if (!goal && quota === undefined) return [];
  const { foot, vehicles } = reachableOf(mission);
  const findings = [];
  if (script && goal) {
    const place = placeOfWord(script, goal.index);
    const asked = `${name} asks for ${plural(goal.crystals, 'crystal')}`;
    const most = vehicles.crystals + refundOf(mission);
    // Without the level's block, its initial crystals are not known.
    const isHelped = !entry || callsAny(script.program, ...SCRIPT_HELP);
    if (goal.crystals > most)
      findings.push(
        finding(isHelped ? 'goal-needs-script' : 'goal-out-of-reach', {
          ...place,
          message: `${asked}, and at most ${most} can be had, so it cannot be won${isHelped ? ` unless the ${entry ? 'script' : 'config'} provides the rest` : ''}.`,
          remedy: 'Bury more crystals where they can be reached, or lower the goal in the script.',
        }),
      );
    if (goal.crystals > foot.crystals)
      findings.push(
        finding('goal-needs-vehicles', {
          ...place,
          message: `${asked}, and ${foot.crystals} can be reached on foot.`,
          remedy: goal.crystals > most ? '' : 'The player will need vehicles.',
        }),
      );
  }
  if (entry && quota !== undefined && quota > vehicles.crystals)
    findings.push(
      finding('quota-out-of-reach', {
        ...placeOfKey(entry, 'Reward', 'Quota', 'Crystals'),
        message: `A full score in ${name} takes ${plural(quota, 'crystal')}, and ${vehicles.crystals} can be reached.`,
        remedy: 'Lower the quota, or bury more crystals.',
        fix: fixBy(mission, `Set the quota to ${vehicles.crystals}`, (writer) =>
          writer.set(['Reward', 'Quota', 'Crystals'], String(vehicles.crystals)),
        ),
      }),
    );
  return findings;
}
