/** The desktop host's IPC channels. They are kept apart from the schemas so that the preload stays tiny. */
export const CHANNEL = { call: 'call', event: 'event', desktop: 'desktop', command: 'command' } as const;

/** Where the preload puts the bridge on `window`. */
export const BRIDGE = 'brickyard';
