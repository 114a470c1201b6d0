import { campersOf } from "../../engine/episode/seen";
import { commitTo } from "../../engine/record/commit";
import type { Action, Seen } from "../../engine/seams";
import { battlefieldOf, foeTokensOn, hasCombat, openCombat, placeFoes, tokenOn } from "../../platform/foundry/combats";
import { importFoe, loadFoe } from "../../platform/dnd5e/foes";
import { listOf, t } from "../../platform/foundry/i18n";
import { refuse, Refusal } from "../../platform/foundry/notices";
import { sceneExists, viewedScene } from "../../platform/foundry/scenes";
import { elapsedSince, serverTime } from "../../platform/foundry/time";
import { isGM, randomId } from "../../platform/foundry/users";
import { spotsFor } from "./placement.rules";
import { MOST_FOES, threatIn, type Threat } from "./threat";

/** After this long, a tab that began to set a fight up is taken to have been cut off. */
const SETTING_UP_MS = 30_000;

let thisTab: string | undefined;

interface Ground {
  scene: Scene;
  campers: TokenDocument[];
  /** The names of the campers who have no token there. */
  absent: string[];
}

/** The scene that this GM views, or else what a fight needs. */
function groundFor(seen: Seen): Ground | string {
  const scene = viewedScene();
  if (!scene) return t("Fight.NeedsScene");
  const found = campersOf(seen).map((camper) => ({
    camper,
    token: tokenOn(scene, camper, seen.episode.request.token),
  }));
  const campers = found.flatMap(({ token }) => token ?? []);
  const absent = found.flatMap(({ camper, token }) => (token ? [] : camper.name));
  if (campers.length === 0) return t("Fight.NeedsTokens", { names: listOf(absent), scene: scene.name });
  return { scene, campers, absent };
}

/** Whether the scene that it was started on has been deleted since. */
export function hasLostScene({ started }: Threat): boolean {
  return started !== undefined && !sceneExists(started.scene);
}

export function isUnderWay(threat: Threat): boolean {
  return threat.started !== undefined && !hasLostScene(threat) && hasCombat(threat.id, threat.started.scene);
}

/** Stores that this tab sets the fight up. Of two GMs who click at once, only the first write counts. */
function takeOn({ character, episode }: Seen, { started }: Threat, scene: Scene): Promise<boolean> {
  const tab = (thisTab ??= randomId(8));
  const isAnothers = started && started.tab !== tab && sceneExists(started.scene);
  if (isAnothers && elapsedSince(started.at) < SETTING_UP_MS) refuse("FightInHand");
  const step = { type: "fight", scene: scene.id ?? "", tab, at: serverTime() } as const;
  return commitTo(character, episode.id, { type: "steps", from: episode.steps.length, steps: [step] });
}

/** Nothing is written until all is known to fit. After an attempt that was cut off, it does only what is left. */
async function start(seen: Seen): Promise<void> {
  const threat = threatIn(seen);
  if (!threat?.foes) return;
  const { uuid, name, count } = threat.foes;
  if (count > MOST_FOES) refuse("TooManyFoes", { most: MOST_FOES });
  const foe = await loadFoe(uuid);
  if (typeof foe === "string") throw new Refusal(t(`Fight.Foe.${foe}`, { name }));
  const ground = groundFor(seen);
  if (typeof ground === "string") throw new Refusal(ground);
  const { scene, campers } = ground;
  const isPlaced = foeTokensOn(scene, threat.id).length > 0;
  const spots = isPlaced ? [] : spotsFor(battlefieldOf(scene, campers, foe), count);
  if (!spots) refuse("NoRoomForFoes", { scene: scene.name });

  if (!(await takeOn(seen, threat, scene))) return;
  if (!isPlaced) await placeFoes(scene, await importFoe(foe), spots, threat.id);
  const note = { fight: threat.id, character: seen.character.id, episode: seen.episode.id };
  await openCombat(scene, [...campers, ...foeTokensOn(scene, threat.id)], threat.surprised ? campers : [], note);
}

export const startFight: Action = {
  id: "startFight",
  offered(seen) {
    const threat = isGM() ? threatIn(seen) : undefined;
    return threat?.foes !== undefined && !threat.over && !isUnderWay(threat);
  },
  button(seen) {
    const ground = groundFor(seen);
    const offer = { label: t("Action.startFight"), icon: "shield-halved", weight: "primary" } as const;
    if (typeof ground === "string") return { ...offer, warnings: [ground] };
    const { scene, absent } = ground;
    return {
      ...offer,
      warnings: absent.length > 0 ? [t("Fight.LeftOut", { names: listOf(absent), scene: scene.name })] : [],
    };
  },
  run: start,
};
