import type { Ended } from "../encounters/encounters.rules";

/** A fight is won when every foe is down. One that never began, with no foe down, was avoided. */
export function endingOf(foes: readonly { xp: number; isDown: boolean }[], hasBegun: boolean): Ended {
  const down = foes.filter(({ isDown }) => isDown);
  if (down.length === 0) return { ending: hasBegun ? "fought" : "avoided" };
  const xp = Math.round(down.reduce((all, foe) => all + foe.xp, 0));
  return { ending: down.length === foes.length ? "won" : "fought", xp };
}
