import { expect, type Locator } from '@playwright/test';
import type { WorkbenchPage } from './workbench-page';

/** The script editor and its debugger. */
export class ScriptPage {
  readonly panel: Locator;
  readonly state: Locator;
  readonly tick: Locator;
  readonly scenario: Locator;
  readonly answer: Locator;
  readonly steps: Locator;

  constructor(private readonly app: WorkbenchPage) {
    this.panel = app.page.getByRole('region', { name: 'Debugger' });
    this.state = this.panel.getByRole('status', { name: 'State' });
    this.tick = app.page.getByRole('status', { name: 'Tick' });
    this.scenario = this.panel.getByRole('textbox', { name: 'Scenario' });
    this.answer = this.panel.getByRole('status', { name: 'Answer' });
    this.steps = this.panel.getByRole('list', { name: 'Steps' }).getByRole('listitem');
  }

  async tickNumber(): Promise<number> {
    return Number(/\d+/.exec((await this.tick.innerText()).replace(',', '')));
  }

  async openLevel(name: string): Promise<void> {
    await this.app.page.getByRole('button', { name: 'Levels', exact: true }).click();
    await this.app.click(`Open the script and texts of ${name}`);
    await this.isReady();
  }

  async isReady(): Promise<void> {
    await expect(this.app.page.getByRole('button', { name: 'Run', exact: true })).toBeEnabled();
  }

  async toggleBreakpointAt(text: string): Promise<void> {
    await this.app.text.getByText(text).first().click();
    await this.app.press('F9');
  }

  async set(getter: string, value: number): Promise<void> {
    const field = this.panel.getByRole('textbox', { name: getter, exact: true });
    await field.fill(String(value));
    await field.press('Enter');
  }

  async show(page: string): Promise<void> {
    await this.panel.getByRole('button', { name: new RegExp(`^${page}`) }).click();
  }
}
