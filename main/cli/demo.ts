import { thisInstallation } from '../installation';
import { writeDemo } from '../operations/demo';
import type { Report, Tools } from './output';

export function demo(to: string, tools: Tools): Report {
  writeDemo(thisInstallation().demo, to, false, tools);
  return { json: { folder: to }, text: `Wrote the demo to ${to}. Open it with: brickyard "${to}"` };
}
