// Commands keep what they replace in the data folder, so a run must never use the developer's own.
import fs from 'node:fs';
import { makeTemporaryFolder } from './folders';

/** A global set-up for Vitest and Playwright, whose workers inherit the variable. Gives the teardown. */
export default function useTemporaryDataFolder(): () => void {
  const folder = makeTemporaryFolder();
  process.env.BRICKYARD_HOME = folder;
  return () => fs.rmSync(folder, { recursive: true, force: true });
}
