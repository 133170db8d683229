// The reply of POST /dinosauri/simulate.

/** @typedef {"Rossa" | "Verde" | "Gialla"} Card */
/** @typedef {1 | 2} Player */
/** @typedef {{number: number, cards: Card[], winner: Player | null, scores: number[], on_table: number}} Hand */
/**
 * @typedef {{code: "title_skipped", line: number, text: string}
 *   | {code: "not_standard", counts: Record<Card, number>}} Warning
 */
/**
 * @typedef {object} Game
 * @property {number[]} scores
 * @property {Player | null} winner
 * @property {number} left_on_table
 * @property {Warning[]} warning_details
 * @property {string} transcript
 * @property {Hand[]} hands
 */

/**
 * @typedef {object} Difference
 * @property {"wording" | "start" | "hands" | "deal" | "bigger_wins" | "tie" | "points" | "ties_taken" | "loser" | "winner" | "left_on_table" | "draw" | "end"} rule
 * @property {string} explanation
 * @property {number | null} hand
 * @property {number | null} line
 * @property {string | null} expected
 * @property {string | null} got
 */

export {};
