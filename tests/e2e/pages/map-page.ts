import type { Locator } from '@playwright/test';
import type { WorkbenchPage } from './workbench-page';

type Place = readonly number[];

/** Clear of the handles that resize the panes. */
const INSET = 16;

/** An editor with a map, on which places are given in the game's own units, east and north. */
export class MapPage {
  readonly map: Locator;

  constructor(readonly app: WorkbenchPage) {
    this.map = app.page.getByRole('main').getByRole('application', { name: /^Map of/ });
  }

  async useTool(name: string): Promise<void> {
    await this.app.page
      .getByRole('toolbar', { name: / tools$/ })
      .getByRole('button', { name })
      .click();
  }

  async type(label: string, value: number): Promise<void> {
    const field = this.app.inspector.getByRole('textbox', { name: label, exact: true });
    await field.fill(String(value));
    await field.press('Enter');
  }

  async click(...places: Place[]): Promise<void> {
    for (const [x, y] of await this.onScreen(places)) await this.app.page.mouse.click(x, y);
  }

  async doubleClick(place: Place): Promise<void> {
    const [[x, y]] = await this.onScreen([place]);
    await this.app.page.mouse.dblclick(x, y);
  }

  async drag(...places: Place[]): Promise<void> {
    const { mouse } = this.app.page;
    const [first, ...others] = await this.onScreen(places);
    await mouse.move(first[0], first[1]);
    await mouse.down();
    for (const [x, y] of others) await mouse.move(x, y, { steps: 3 });
    await mouse.up();
  }

  async zoomTo(place: Place): Promise<void> {
    const [[x, y]] = await this.onScreen([place]);
    await this.app.page.mouse.move(x, y);
    await this.app.page.mouse.wheel(0, -700);
  }

  /** The status bar says what is under the pointer, and two readings give the view. */
  async onScreen(places: Place[]): Promise<number[][]> {
    const { x, y, width } = await this.map.boundingBox();
    const [left, right, top] = [x + INSET, x + width - INSET, y + INSET].map(Math.round);
    const [west, north] = await this.#placeAt(left, top);
    const [east] = await this.#placeAt(right, top);
    const scale = (right - left) / (east - west);
    return places.map((place) => [left + (place[0] - west) * scale, top + (north - place[1]) * scale]);
  }

  async #placeAt(x: number, y: number): Promise<number[]> {
    await this.app.page.mouse.move(x, y);
    await this.app.page.evaluate(() => new Promise(requestAnimationFrame));
    return /x (\S+)\s+[yz] (\S+)/
      .exec(await this.app.statusBar.innerText())
      .slice(1)
      .map(Number);
  }
}
