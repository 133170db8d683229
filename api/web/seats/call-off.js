import { request } from "../shared/http.js";
import { forgetSeat } from "./my-seats.js";

/** Ends a table before its first deal, and drops it from my matches. @param {import("../shared/api.js").Seated} seat */
export async function callOff(seat) {
  await request("DELETE", `rooms/${seat.room_id}`, { token: seat.token });
  forgetSeat(seat);
}
