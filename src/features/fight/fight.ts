import type { Episode } from "../../engine/episode/episode.rules";
import { isHandedOver } from "../../engine/episode/snapshot";
import { placeholderFor } from "../../engine/episode/story";
import type { Board } from "../../engine/episode/view";
import type { EpisodeSnapshot, Stage } from "../../engine/seams";
import { t } from "../../platform/foundry/i18n";
import { isGM, isGmPresent } from "../../platform/foundry/users";
import { dangerIn } from "../encounters/dangers.rules";
import { foeLinks } from "../encounters/result-words";
import { endingLine, endingOfCombat, loadAwardLink } from "./end";
import { fightRules } from "./fight.rules";
import { chooseFoes, useFoes } from "./foe-form";
import { countHitPoints, endingOnTracker, initiative, loadTracker, playersThreat, trackerBoard } from "./tracker";
import { startFight } from "./start";
import { threatIn } from "./threat";

/** A danger is the turn of a GM who approved or handed over the episode, while a GM is there and may see it. */
function callsGm(episode: Episode): boolean {
  const { steps, progress } = episode;
  const isGms = progress.approval === "approved" || isHandedOver(episode);
  const danger = progress.need === "carryOn" && isGms ? dangerIn(steps) : undefined;
  if (!danger || danger.ending || !isGmPresent()) return false;
  return !placeholderFor(danger.draw, episode, (secret) => secret?.mode !== "self");
}

function boardFor(snapshot: EpisodeSnapshot): Board | undefined {
  const threat = threatIn(snapshot);
  if (!threat || threat.over) return undefined;
  if (threat.combat) return { lines: [{ icon: "shield-halved", text: t("Fight.UnderWay") }] };

  const onTracker = playersThreat(snapshot) !== undefined;
  if (onTracker) return threat.foes.length > 0 ? trackerBoard(snapshot, threat) : { notes: [t("Fight.NoCreature")] };
  if (!isGM()) return undefined;
  if (threat.hasLostScene) return { warnings: [t("Fight.SceneDeleted")] };
  const lines = callsGm(snapshot.episode) ? [{ icon: "hand-point-right", text: t("Fight.YourTurn") }] : [];
  const notes = threat.foes.length > 0 ? [] : [t("Fight.NoCreature")];
  return lines.length + notes.length > 0 ? { lines, notes } : undefined;
}

/** Whatever is dangerous can be fought: in Foundry's combat by a GM, or on a tracker without one. */
export const fight: Stage = {
  ...fightRules,
  appliesTo: (plan) => plan.kind === "campsite" || plan.kind === "travel",
  actions: [useFoes, startFight, initiative, chooseFoes],
  board: { load: loadTracker, show: boardFor, count: countHitPoints },
  callsGm,
  holds(snapshot) {
    const threat = threatIn(snapshot, () => true);
    // Before its combat exists, a fight is being set up. If that failed and the GM has left, it holds nobody.
    return (
      threat?.started !== undefined &&
      !threat.over &&
      !threat.hasLostScene &&
      (threat.combat !== undefined || isGmPresent())
    );
  },
  async dangerEnding(snapshot) {
    const threat = threatIn(snapshot, () => true);
    if (!threat || threat.over) return undefined;
    return threat.combat ? endingOfCombat(threat.combat) : endingOnTracker(snapshot, threat);
  },
  load: (step) => (step.type === "fought" || step.type === "carryOn" ? loadAwardLink(step) : undefined),
  lines(step) {
    if (step.type === "foes")
      return [{ icon: "skull", text: t("Story.Foes"), tone: "bad", links: foeLinks(step.foes) }];
    return step.type === "fought" || (step.type === "carryOn" && step.ending) ? [endingLine(step)] : [];
  },
};
