import type { Connection } from '../../core/api';
import type { Desktop } from '../../core/host/desktop-api';

export interface Host extends Connection {
  readonly desktop?: Desktop<File>;
  /** Only the browser host can disconnect while its page stays open. */
  onLost?(listener: () => void): void;
}
