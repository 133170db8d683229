import { isStrangers, usualTables } from "../seats/quick-match.js";
import { repeatWhile } from "./repeat.js";

/**
 * Two who wait for a quick match may each have a table, if one was offline when the other came.
 * @param {string} roomId @param {() => boolean} isWaiting @param {() => Promise<unknown>} moveOver
 */
export function lookAgain(roomId, isWaiting, moveOver) {
  let sightings = 0;
  repeatWhile(isWaiting, async () => {
    const tables = await usualTables();
    const mine = tables.findIndex((table) => table.room_id === roomId);
    const theirs = tables.findIndex((table, index) => index !== mine && isStrangers(table));
    sightings = theirs < 0 ? 0 : sightings + 1;
    // The later one moves. The earlier gives them time to, or the two would only swap tables.
    const isMyMove = sightings >= (mine < 0 || theirs < mine ? 1 : 4);
    if (isMyMove && isWaiting()) await moveOver();
  });
}
