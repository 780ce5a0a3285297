import type { Connection } from '../../core/api';
import type { Desktop } from '../../core/host/desktop-api';

export interface Host extends Connection {
  readonly desktop?: Desktop<File>;
  /** Only the browser host can be lost while its page lives on. */
  onLost?(listener: () => void): void;
}
