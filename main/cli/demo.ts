import { thisInstallation } from '../installation';
import { writeDemo } from '../operations/demo';
import type { Report, Tools } from './output';

export async function demo(to: string, tools: Tools): Promise<Report> {
  const problems = await writeDemo(thisInstallation().demo, to, false, tools);
  return { json: { folder: to }, problems, text: `Wrote the demo to ${to}. Open it with: brickyard "${to}"` };
}
