import { formByUuid } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { trackWrites } from "../../platform/foundry/connection";
import { features } from "../installed";
import { currentEpisode } from "../record/commit";

/** Has each rest effect make its writes to other documents, or reverse them after an undo. */
export async function followUp(character: Character, id: string): Promise<void> {
  const episode = currentEpisode(character, id);
  const actor = formByUuid(character, episode?.recovery?.actor);
  if (!episode?.rest || !actor) return;
  const resting = { character, episode, actor, length: episode.rest.length };
  for (const effect of features().restEffects) await trackWrites(async () => effect.follow?.(resting));
}
