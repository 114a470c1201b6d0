import { advance, play } from "../../engine/episode/advance";
import { look } from "../../engine/episode/seen";
import { endSurprise, combatFlagsOf } from "../../platform/foundry/combats";
import { hasLostScene, isUnderWay } from "./start";
import { threatIn } from "./threat";

/** Tidies up after one of the module's combats, and has its card ask to carry on. */
export async function afterCombat(combat: Combat): Promise<void> {
  const note = combatFlagsOf(combat);
  if (!note?.episode) return;
  await endSurprise(note);
  const seen = look(note.character, note.episode);
  const threat = seen && threatIn(seen);
  if (!seen || !threat || threat.id !== note.fight || threat.over) return;
  // A combat whose scene is gone was not fought to its end, and may have been started again elsewhere.
  if (!hasLostScene(threat) && !isUnderWay(threat)) {
    await play(seen, () => advance(seen, { step: { type: "fought" } }), `${seen.episode.id}/fought`);
  }
}
