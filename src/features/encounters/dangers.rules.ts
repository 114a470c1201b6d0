import { lastStep, type Step, type StepOf } from "../../engine/episode/episode.rules";
import { linksToActor, type Foes } from "../../platform/dnd5e/creatures.rules";
import { sceneIn, type Drawn, type Ended } from "./encounters.rules";

/** A draw that is dangerous, or that a GM has called a fight. */
export interface Danger {
  draw: StepOf<"draw">;
  foes: Foes[];
  /** The steps after the draw, until it was dealt with. */
  since: Step[];
  /** `undefined` while it is open, or if the episode was given up first. A "replaced" one never happened. */
  ending: Ended["ending"] | "replaced";
  xp: number;
}

export function foesIn({ foes, dangerous, link }: Drawn): Foes[] {
  return foes ?? (dangerous && link && linksToActor(link.uuid) ? [{ ...link, count: link.count || 1 }] : []);
}

/** Every danger of an episode, and how it ended. */
export function dangersIn(steps: readonly Step[]): Danger[] {
  return steps.flatMap((draw, index) => {
    if (draw.type !== "draw") return [];
    const later = steps.slice(index + 1);
    const last = later.find((step) => step.type === "draw" || step.type === "carryOn");
    const since = last ? later.slice(0, later.indexOf(last)) : later;
    const chosen = lastStep(since, "foes");
    if (!draw.dangerous && !chosen) return [];
    const ended = lastStep(since, "fought") ?? (last?.type === "carryOn" ? last : undefined);
    // Formats 1 and 2 did not store the ending.
    const ending = last?.type === "draw" ? "replaced" : ended && (ended.ending ?? "fought");
    return { draw, foes: chosen?.foes ?? foesIn(draw), since, ending, xp: ended?.xp ?? 0 };
  });
}

export function wasFought({ ending }: Danger): boolean {
  return ending === "won" || ending === "fought";
}

/** The danger that is being dealt with. */
export function dangerIn(steps: readonly Step[]): Danger | undefined {
  const draw = sceneIn(steps);
  return draw && dangersIn(steps).find((danger) => danger.draw === draw);
}
