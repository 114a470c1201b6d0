// A journey through the API, with nothing met on the way.
import type { Seat } from "../seat.ts";
import { api } from "./api.ts";
import { fixDice, NO } from "./dice.ts";
import { finish } from "./session.ts";

/** The name of a character or a group, or a list of characters. */
type Who = string | string[];

export function actorsOf(seat: Seat, who: Who) {
  return Array.isArray(who) ? who.map((name) => seat.actor(name)) : seat.actor(who);
}

export function quietLeg(seat: Seat, who: Who, distance: number, heading = "away") {
  fixDice({ d100: heading === "away" ? [NO, NO] : [NO] });
  return finish(api(seat).travel(actorsOf(seat, who), { distance, heading }));
}

export function quietNight(seat: Seat, who: Who, { terrain = "forest", d20 = 15 } = {}) {
  fixDice({ d20: [d20], d100: [NO, NO] });
  return finish(api(seat).rest(actorsOf(seat, who), { terrain, dialog: false }));
}

export function restAs(seat: Seat, who: Who, way: "short" | "inn" | "free") {
  return finish(api(seat).rest(actorsOf(seat, who), { way, dialog: false }));
}
