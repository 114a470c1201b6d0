import type { Board } from "../../engine/episode/view";
import type { Seen, Stage } from "../../engine/seams";
import { t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { fightRules } from "./fight.rules";
import { countHitPoints, initiative, loadSlate, playersThreat, slateBoard } from "./slate";
import { hasLostScene, isUnderWay, startFight } from "./start";
import { threatIn } from "./threat";

function boardFor(seen: Seen): Board | undefined {
  const threat = threatIn(seen);
  if (!threat) return undefined;
  const mayCarryOn = seen.character.isOwner;
  if (threat.over) return mayCarryOn ? { lines: [{ icon: "forward", text: t("Fight.AskToCarryOn") }] } : undefined;
  if (isUnderWay(threat)) return { lines: [{ icon: "shield-halved", text: t("Fight.UnderWay") }] };

  const onSlate = playersThreat(seen) !== undefined;
  if (!threat.foes) return onSlate || isGM() ? { notes: [t("Fight.NoCreature")] } : undefined;
  if (onSlate) return slateBoard(seen, threat);
  return isGM() && hasLostScene(threat) ? { warnings: [t("Fight.SceneDeleted")] } : undefined;
}

/** Whatever is dangerous can be fought: in Foundry's combat by a GM, or on a slate without one. */
export const fight: Stage = {
  ...fightRules,
  appliesTo: (plan) => plan.kind === "campsite" || plan.kind === "travel",
  actions: [startFight, initiative],
  board: { load: loadSlate, show: boardFor, count: countHitPoints },
  lines: (step) => (step.type === "fought" ? [{ icon: "shield-halved", text: t("Story.Fought") }] : []),
};
