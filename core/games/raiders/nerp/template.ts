/** A whole mission that needs no header and no message file. */
export const NEW_SCRIPT = `// The game runs this from the top on every frame. Each line is: condition ? action

// Wait until the player has closed the briefing.
GetObjectiveShowing ? Stop

// Let the player do everything.
TRUE ? SetTutorialFlags 0

// Five crystals win.
GetCrystalsCurrentlyStored > 4 ? SetLevelCompleted

// With no raider and no Tool Store left, the level is lost.
GetMiniFiguresOnLevel > 0 ? Stop
GetToolStoresBuilt = 0 ? SetLevelFail
`;
