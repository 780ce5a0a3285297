import type { Connection } from '../../core/api';
import { BRIDGE } from '../../core/host/channels';
import type { Desktop } from '../../core/host/desktop-api';
import { connectSocket } from './socket';

export interface Host extends Connection {
  readonly desktop?: Desktop<File>;
  /** Only the browser host can be lost while its page lives on. */
  onLost?(listener: () => void): void;
}

export function connectHost(): Host {
  return (window as { [BRIDGE]?: Host })[BRIDGE] ?? connectSocket();
}
