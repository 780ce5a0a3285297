import { expect, type Locator, type Page } from '@playwright/test';
import type { Running } from '../hosts';

/** The app's window, by what a user does in it. */
export class WorkbenchPage {
  readonly page: Page;
  readonly tree: Locator;
  readonly tabs: Locator;
  readonly text: Locator;
  readonly bytes: Locator;
  readonly inspector: Locator;
  readonly changes: Locator;
  readonly problems: Locator;
  readonly dialog: Locator;
  readonly toast: Locator;
  readonly statusBar: Locator;

  constructor(readonly host: Running) {
    const page = (this.page = host.page);
    this.tree = page.getByRole('tree', { name: 'Files' });
    this.tabs = page.getByRole('navigation', { name: 'Open files' });
    this.text = page.getByRole('textbox', { name: /^Text of/ });
    this.bytes = page.getByRole('grid', { name: 'Bytes' });
    this.inspector = page.getByRole('region', { name: 'Inspector' });
    this.changes = page.getByRole('region', { name: 'Changes' });
    this.problems = page.getByRole('region', { name: 'Problems' });
    this.dialog = page.getByRole('dialog');
    this.toast = page.getByRole('status', { name: 'Messages' });
    this.statusBar = page.getByRole('contentinfo');
  }

  row(name: string): Locator {
    return this.tree.getByRole('treeitem', { name, exact: true });
  }

  rowNames(): Promise<(string | null)[]> {
    return this.tree
      .getByRole('treeitem')
      .evaluateAll((rows) => rows.map((row) => row.getAttribute('aria-label')));
  }

  async press(keys: string): Promise<void> {
    await this.page.keyboard.press(keys.replace('Mod', 'ControlOrMeta'));
  }

  /** Shortcuts are off under a dialog, which stays until its work is done. */
  async #useShortcut(keys: string): Promise<void> {
    await expect(this.dialog).toBeHidden();
    await this.press(keys);
  }

  /** A button by the words that it shows, or by those of its tooltip. */
  async click(name: string): Promise<void> {
    const { page } = this;
    await page
      .getByRole('button', { name, exact: true })
      .or(page.locator(`button:is([title="${name}"], [title^="${name} ("])`))
      .click();
  }

  async choose(query: string): Promise<void> {
    const field = this.dialog.getByRole('combobox');
    await field.fill(query);
    await field.press('Enter');
  }

  async runCommand(title: string): Promise<void> {
    await this.#useShortcut('Mod+Shift+P');
    await this.choose(`>${title}`);
  }

  async goToFile(path: string): Promise<void> {
    await this.#useShortcut('Mod+P');
    await this.choose(path);
    // A tab may show a title in place of its file's name, and its tooltip has the path.
    await expect(
      this.tabs.locator(`[aria-current=true][title*="${path.replace(/^.*\//, '')}"]`),
    ).toBeVisible();
  }

  async useContextMenu(name: string, item: string): Promise<void> {
    await this.row(name).click({ button: 'right' });
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async answer(text: string): Promise<void> {
    await this.dialog.getByRole('textbox').fill(text);
    await this.press('Enter');
  }

  async typeAtEnd(text: string): Promise<void> {
    await this.text.click();
    await this.press('Mod+End');
    await this.page.keyboard.type(text);
  }

  async replaceFile(name: string, from: string, isOfAnotherKind = false): Promise<void> {
    await this.host.pick(() => this.useContextMenu(name, 'Replace with…'), from, 'file');
    if (isOfAnotherKind) await this.dialog.getByRole('button', { name: 'Replace anyway' }).click();
    await expect(this.toast).toContainText(`Replaced ${name}`);
  }

  /** As from the desktop, with files that are not on disk. */
  async drop(target: Locator, files: Record<string, string>): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(contents)) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await target.dispatchEvent('dragover', { dataTransfer });
    await target.dispatchEvent('drop', { dataTransfer });
  }

  async importFrom(from: string): Promise<void> {
    await this.host.pick(() => this.page.getByRole('button', { name: 'Import…' }).click(), from, 'file');
  }

  async openMatch(query: string, match: RegExp): Promise<void> {
    await this.#useShortcut('Mod+Shift+F');
    const search = this.page.getByRole('region', { name: 'Search' });
    await search.getByRole('textbox').fill(query);
    await search.getByRole('button', { name: match }).dblclick();
  }

  async showChanges(): Promise<void> {
    await this.page.getByRole('button', { name: 'Changes', exact: true }).click();
  }

  async apply(): Promise<void> {
    await this.page.getByRole('button', { name: 'Apply', exact: true }).click();
    await expect(this.toast).toContainText('Applied');
  }

  async restore(): Promise<void> {
    await this.page.getByRole('banner').getByRole('button', { name: 'Restore original' }).click();
    await expect(this.toast).toContainText('Restored');
  }
}
