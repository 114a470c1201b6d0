import type { Character } from "../../platform/dnd5e/documents";
import { refuse } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import { stagesOf } from "../installed";
import { owedTo } from "../party/owed";
import { recordOf } from "../record/store";
import type { EpisodeSnapshot } from "../seams";
import { isOpen } from "./episode.rules";
import { snapshotOf } from "./snapshot";

/** Whether a stage, such as a fight, stops this user from continuing the episode. A GM is never stopped. */
export function isHeld(snapshot: EpisodeSnapshot): boolean {
  return !isGM() && stagesOf(snapshot.episode).some((stage) => stage.holds?.(snapshot));
}

/** Refuses a rest or a leg while the character's own episode, or their party's, is stopped by a stage. */
export function refuseIfHeld(character: Character): void {
  const own = recordOf(character).episodes.map((episode) => ({ leader: character.id, episode }));
  const open = [...own, ...owedTo(character)].filter(({ episode }) => isOpen(episode));
  if (open.flatMap(({ leader, episode }) => snapshotOf(leader, episode.id) ?? []).some(isHeld)) {
    refuse("Held", { name: character.name });
  }
}
