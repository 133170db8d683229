// Short names for the server's shapes.

/** @typedef {import("../shared/api.js").DinosauriGame} Game */
/** @typedef {import("../shared/api.js").DinosauriDifference} Difference */
/** @typedef {Game["hands"][number]["cards"][number]} Card */
/** @typedef {NonNullable<Game["winner"]>} Player */
/** @typedef {Game["warning_details"][number]} Warning */

export {};
