import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { archiveContents } from '../support/archive-contents';
import { wadOf } from '../support/archives';
import { corpusPath, hasCorpus } from '../support/corpus';
import { writeFiles } from '../support/folders';
import { report } from './measure';
import { inFreshApps, PAUSE_MS, scriptTimes, withBrowser } from './running';

/** A key, which brings up completions, and its value. */
const TYPED = 'ErodeTriggerTime 1234567890 ; a comment';
const QUICK_KEY_MS = 100;
/** So slow that the whole file is parsed and checked after every key. */
const SLOW_KEY_MS = 500;
const SLOW_TYPED = 'FogRate 123456';
/** In the block of a mission. */
const LINE = 4000;

async function typeInConfig(folder: string, { page, call }) {
  await call('open', { from: folder });
  await call('search', { text: 'once the index is made' });
  await page.keyboard.press('Control+P');
  await page.getByRole('combobox').fill('Lego.cfg');
  await page.keyboard.press('Enter');
  await page.locator('.cm-line').first().click();
  await page.keyboard.press('Control+G');
  await page.getByRole('dialog').getByRole('textbox').fill(String(LINE));
  await page.keyboard.press('Enter');

  async function perKey(text: string, keyMs: number): Promise<number[]> {
    await delay(PAUSE_MS);
    await page.keyboard.press('End');
    await page.keyboard.press('Enter');
    await delay(2 * PAUSE_MS);
    async function type(): Promise<void> {
      await page.keyboard.type(text, { delay: keyMs });
      await delay(2 * PAUSE_MS);
    }
    const { elapsed, onCore } = await scriptTimes(page, type);
    await page.locator('.cm-activeLine', { hasText: text }).waitFor();
    return [elapsed / text.length, onCore / text.length];
  }
  const [quick, quickOnCore] = await perKey(TYPED, QUICK_KEY_MS);
  const [slow, slowOnCore] = await perKey(SLOW_TYPED, SLOW_KEY_MS);
  return { quick, quickOnCore, slow, slowOnCore };
}

export async function benchConfig(top: string): Promise<void> {
  if (!hasCorpus) return console.log('The config is not measured: the corpus is not at hand.');
  const retail = archiveContents(corpusPath('rock-raiders/game/LegoRR1.wad'))['Lego.cfg'];
  await withBrowser(async (browser) => {
    for (const scale of [1, 10]) {
      const config = Buffer.from(`${retail}\r\n`.repeat(scale), 'latin1');
      const folder = writeFiles(join(top, `config${scale}`), {
        'LegoRR1.wad': wadOf({ 'Lego.cfg': config }),
      });
      const { quick, quickOnCore, slow, slowOnCore } = await inFreshApps(
        browser,
        top,
        scale === 1 ? 3 : 1,
        (app) => typeInConfig(folder, app),
      );
      const [which, target] = scale === 1 ? ['the retail config', 16] : ['ten times its size', undefined];
      report({ what: `script for each key typed in ${which}`, value: quick, unit: 'ms', target });
      report({ what: '  of which on a core', value: quickOnCore, unit: 'ms', target });
      report({ what: 'the same with a check after every key', value: slow, unit: 'ms', target });
      report({ what: '  of which on a core', value: slowOnCore, unit: 'ms', target });
    }
  });
}
