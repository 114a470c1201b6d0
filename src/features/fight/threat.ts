import { lastStep, type StepOf } from "../../engine/episode/episode.rules";
import { veilOver } from "../../engine/episode/story";
import type { Seen } from "../../engine/seams";
import { maySee } from "../../platform/foundry/dice";
import { linksToActor } from "../../platform/dnd5e/foes";
import { sceneIn } from "../encounters/encounters.rules";
import { isSurprised } from "../watches/surprise.rules";

/** A player can write any number into their own record. */
export const MOST_FOES = 30;

/** The danger that an episode waits on. */
export interface Threat {
  /** Tells this fight from any other. */
  id: string;
  /** Absent if the draw names no creature. */
  foes: { uuid: string; name: string; count: number } | undefined;
  surprised: boolean;
  /** The last time that a GM started it. */
  started: StepOf<"fight"> | undefined;
  /** Its combat has ended. */
  over: boolean;
}

/** Nothing, for a user from whom the draw is hidden. */
export function threatIn({ character, episode }: Seen): Threat | undefined {
  const { steps, progress } = episode;
  const drawn = progress.need === "carryOn" ? sceneIn(steps) : undefined;
  if (!drawn?.dangerous || veilOver(drawn, episode, maySee)) return undefined;
  const index = steps.indexOf(drawn);
  const since = steps.slice(index);
  const { link } = drawn;
  return {
    id: `${character.id}-${episode.id}-${index}`,
    foes: link && linksToActor(link.uuid) ? { ...link, count: link.count || 1 } : undefined,
    surprised: isSurprised(steps),
    started: lastStep(since, "fight"),
    over: lastStep(since, "fought") !== undefined,
  };
}
