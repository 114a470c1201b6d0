import { lastStep, type StepOf } from "../../engine/episode/episode.rules";
import { placeholderFor } from "../../engine/episode/story";
import type { EpisodeSnapshot } from "../../engine/seams";
import type { Foes } from "../../platform/dnd5e/creatures.rules";
import { loadFoe, type Foe } from "../../platform/dnd5e/foes";
import { combatOf } from "../../platform/foundry/combats";
import { maySee } from "../../platform/foundry/dice";
import { t } from "../../platform/foundry/i18n";
import { sceneExists } from "../../platform/foundry/scenes";
import { dangerIn } from "../encounters/dangers.rules";
import { isSurprised } from "../watches/surprise.rules";

/** A player can write any number into their own record. */
export const MOST_FOES = 30;

/** The danger that an episode waits on. */
export interface Threat {
  /** Tells this fight from any other. */
  id: string;
  /** Empty if the draw names no creature. */
  foes: Foes[];
  surprised: boolean;
  /** The last time that a GM started it. */
  started: StepOf<"fight"> | undefined;
  /** Its combat, until that ends. */
  combat: Combat | undefined;
  /** The scene that it was started on has been deleted since. */
  hasLostScene: boolean;
  /** Its combat has ended. */
  over: boolean;
}

/** Nothing, for a user from whom the draw is hidden. */
export function threatIn({ character, episode }: EpisodeSnapshot, sees = maySee): Threat | undefined {
  const { steps, progress } = episode;
  const danger = progress.need === "carryOn" ? dangerIn(steps) : undefined;
  if (!danger || placeholderFor(danger.draw, episode, sees)) return undefined;
  const { draw, foes, since, ending } = danger;
  const id = `${character.id}-${episode.id}-${steps.indexOf(lastStep(since, "foes") ?? draw)}`;
  const started = lastStep(since, "fight");
  return {
    id,
    foes,
    surprised: isSurprised(steps),
    started,
    combat: started && combatOf(id, started.scene),
    hasLostScene: started !== undefined && !sceneExists(started.scene),
    over: ending !== undefined,
  };
}

/** One entry for each foe, or else why they cannot be fought. */
export async function loadFoes(foes: Foes[]): Promise<Foe[] | string> {
  if (foes.reduce((all, { count }) => all + count, 0) > MOST_FOES) return t("Refusal.TooManyFoes", { most: MOST_FOES });
  const loaded: Foe[] = [];
  for (const { uuid, name, count } of foes) {
    const foe = await loadFoe(uuid).catch(() => "missing" as const);
    if (typeof foe === "string") return t(`Fight.Foe.${foe}`, { name });
    loaded.push(...Array.from({ length: count }, () => foe));
  }
  return loaded;
}
