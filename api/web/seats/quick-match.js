// The server cannot tell whose an anonymous table is, and would seat its host against themselves.
import { areUsual } from "../game/house-rules.js";
import { request } from "../shared/http.js";
import { join, takeSeat } from "./joining.js";
import { mySeats } from "./my-seats.js";

/** @import { Listing, Seated } from "../shared/api.js" */

/** Oldest first. @returns {Promise<Listing[]>} */
export async function openTables() {
  return (await request("GET", "lobby")).rooms;
}

/** The tables that quick match chooses from. */
export async function usualTables() {
  return (await openTables()).filter(({ rules, rated }) => areUsual(rules) && !rated);
}

/** @param {Listing} table */
export function isStrangers(table) {
  return mySeats(table.room_id).length === 0;
}

/** @param {string} name @returns {Promise<Seated>} */
export async function quickMatch(name) {
  const tables = await usualTables();
  const [mine] = tables.flatMap((table) => mySeats(table.room_id));
  if (!mine) return takeSeat("lobby/quick-match", { name });
  const strangers = tables.find(isStrangers);
  return strangers ? join(strangers.room_id, name) : mine;
}
