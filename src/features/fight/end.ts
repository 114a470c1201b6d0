import { advance, play } from "../../engine/episode/advance";
import { snapshotOf } from "../../engine/episode/snapshot";
import type { Line } from "../../engine/episode/view";
import { combatFlagsOf, endSurprise, foesOfCombat, foeTokensOn } from "../../platform/foundry/combats";
import { confirm } from "../../platform/foundry/dialogs";
import { enrich } from "../../platform/foundry/enriched-text";
import { t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import type { Ended } from "../encounters/encounters.rules";
import { endingOf } from "./ending.rules";
import { threatIn } from "./threat";

/** dnd5e's link that awards so much XP, once it has been made for a GM. */
const awardLinks = new Map<number, string>();

export function endingOfCombat(combat: Combat): Ended {
  return endingOf(foesOfCombat(combat), combat.started);
}

/** Stores how one of the module's combats ended, and tidies up after it. */
export async function afterCombat(combat: Combat): Promise<void> {
  const note = combatFlagsOf(combat);
  if (!note?.episode) return;
  const step = { type: "fought", ...endingOfCombat(combat) } as const;
  await endSurprise(note);
  const snapshot = snapshotOf(note.character, note.episode);
  const threat = snapshot && threatIn(snapshot);
  // A combat whose scene is gone was not fought to its end, and may have been started again elsewhere.
  if (snapshot && threat && threat.id === note.fight && !threat.over && !threat.hasLostScene && !threat.combat) {
    await play(snapshot, () => advance(snapshot, { step }), `${snapshot.episode.id}/fought`);
  }
  if (combat.scene && note.fight) await offerToRemoveFoes(combat.scene, note.fight);
}

async function offerToRemoveFoes(scene: Scene, fight: string): Promise<void> {
  const ids = (): string[] => foeTokensOn(scene, fight).flatMap(({ id }) => id ?? []);
  const question = t("Fight.RemoveTokens", { scene: scene.name });
  if (ids().length > 0 && (await confirm(t("Story.Ending.fought"), question, { safest: "no" }))) {
    await scene.deleteEmbeddedDocuments("Token", ids());
  }
}

export function loadAwardLink({ xp }: Ended): Promise<unknown> | undefined {
  if (!xp || !isGM() || awardLinks.has(xp)) return undefined;
  return enrich(`[[/award ${xp}xp]]`).then(({ html }) => awardLinks.set(xp, html));
}

export function endingLine({ ending = "fought", xp = 0 }: Ended): Line {
  return {
    icon: ending === "won" ? "trophy" : "shield-halved",
    text: t(`Story.Ending.${ending}`),
    tone: ending === "won" ? "good" : undefined,
    prose: xp > 0 ? t("Fight.Xp", { xp }) : undefined,
    enriched: awardLinks.get(xp),
  };
}
