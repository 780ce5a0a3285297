import type { Text } from '@codemirror/state';
import type { TokenReport } from '../../../../core/games/racers/tokens/document';
import type { Problem } from '../../../../core/problem';
import type { TextStore } from '../../../editors/text/text-link';
import type { Client } from '../../../state/client';

/** A token file's text. A worker parses, checks and packs it, so that typing never waits. */
export class TokenStore implements TextStore {
  /** The latest report and the text that it describes, which may be older than the editor's text. */
  latest = $state.raw<{ report: TokenReport; doc: Text }>();
  damage = $state.raw<Problem>();
  #version: string | undefined;
  #loadedReport: TokenReport | undefined;

  constructor(
    private readonly client: Client,
    private readonly path: string,
  ) {}

  async fetch(): Promise<(() => string) | undefined> {
    const { client, path } = this;
    const { version, document } = await client.queue.run(() =>
      client.call('tokens', { path, known: this.#version }),
    );
    if (!document) return undefined;
    return () => {
      [this.#version, this.#loadedReport, this.damage] = [version, document.report, document.damage];
      return document.text;
    };
  }

  shown(doc: Text): void {
    if (this.#loadedReport) this.latest = { report: this.#loadedReport, doc };
  }

  async save(doc: Text, gesture: string): Promise<void> {
    const text = new TextEncoder().encode(doc.toString());
    const { version, report } = await this.client.call('type', { path: this.path, text, gesture });
    [this.#version, this.latest, this.damage] = [version, { report, doc }, undefined];
  }
}
