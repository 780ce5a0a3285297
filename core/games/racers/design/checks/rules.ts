// The figures of section 3 of docs/formats/racers-new-track.md, and what else a sound track needs.

/** Beyond these, a track works but is a poor one. */
export const ADVICE = {
  radius: 80,
  width: 40,
  shortcutWidth: 24,
  tilt: 25,
  headroom: 20,
  bricks: 60,
  fork: 80,
};

/** Between these heights, a car is not put back on the road. A ghost's coordinates wrap round beyond `extent`. */
export const GAME = { lowest: -250, highest: 340, extent: 1023 };

/** Wheels would find a deck that is nearer overhead than `headroom`. A lap needs room for its sheets and its grid. */
export const SOUND = { headroom: 10, tilt: 58, length: 200, pointGap: 1, fromLine: 110, skipped: 60 };
