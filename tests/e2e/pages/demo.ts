// The demo, with a file for each kind of editor.
import { expect } from '@playwright/test';
import type { WorkbenchPage } from './workbench-page';

/** Each with what shows that its editor is ready. */
export const DEMO_FILES = {
  'KILN/R1_F_0.RRB': 'canvas[data-drawn]',
  'KILN/TRACK.WDB': 'canvas[data-drawn]',
  'KILN/TRACK.JSON': 'canvas[data-drawn]',
  'COMMON/DRIVERS.DDB': 'canvas[data-drawn]',
  'MILL/MILL.TDB': '.cm-content',
  'MILL/FENCE.BMP': 'canvas',
  'ENGLISH/CIRCUIT.SRF': 'textarea',
  'COMMON/HORN.PCM': '[role=slider]',
  'COMMON/SOUNDS.SBK': 'li',
  'ClayPit/ClayPit.nrn': '.cm-content',
  'ClayPit/High.map': 'canvas[data-drawn]',
  'Data/Lego.cfg': '.cm-content',
  'Replays/Kiln Cup game 1.roa': 'canvas[data-drawn]',
  'AIPathFinding/Infantry.qtr': 'canvas[data-drawn]',
  'KILN/TRACK.TXT': '.cm-content',
  'HeightmapPrimary.raw': '[role=grid]',
};

export async function openDemo(app: WorkbenchPage): Promise<void> {
  await app.page.getByRole('button', { name: /^Try the demo/ }).click();
  await expect(app.tree).toBeVisible();
}

export async function showFile(app: WorkbenchPage, path: string): Promise<void> {
  await app.goToFile(path);
  await app.page.getByRole('region', { name: 'Editor' }).locator(DEMO_FILES[path]).first().waitFor();
}
