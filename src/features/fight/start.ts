import * as v from "valibot";
import { campersOf } from "../../engine/episode/snapshot";
import type { Values } from "../../engine/episode/view";
import { commitStep } from "../../engine/record/commit";
import type { Action, EpisodeSnapshot } from "../../engine/seams";
import { importFoes } from "../../platform/dnd5e/foes";
import { formOf } from "../../platform/dnd5e/forms";
import {
  battlefieldOf,
  battleScenes,
  floorOf,
  foeTokensOn,
  openCombat,
  placeTokens,
  sizeOn,
  tokenOn,
} from "../../platform/foundry/combats";
import { sendWrite } from "../../platform/foundry/connection";
import type { Size } from "../../platform/foundry/geometry.rules";
import { t } from "../../platform/foundry/i18n";
import { Refusal, refuse } from "../../platform/foundry/notices";
import { viewedScene } from "../../platform/foundry/scenes";
import { elapsedSince, serverTime } from "../../platform/foundry/time";
import { ownChoice, rememberChoice } from "../../platform/foundry/user-flags";
import { isGM, randomId } from "../../platform/foundry/users";
import { terrainAround } from "../encounters/encounters";
import { openFormOf } from "./foe-form";
import { spotsFor, spotsForCampers } from "./placement.rules";
import { loadFoes, threatIn, type Threat } from "./threat";

/** After this long, a tab that began to set a fight up is taken to have been cut off. */
const SETTING_UP_MS = 30_000;

let thisTab: string | undefined;

function tokensOn(scene: Scene, snapshot: EpisodeSnapshot): TokenDocument[] {
  return campersOf(snapshot).flatMap((camper) => tokenOn(scene, camper, snapshot.episode.request.token) ?? []);
}

/** The scene in view, if it is a battle map on which a camper stands. */
function sceneInView(snapshot: EpisodeSnapshot): Scene | undefined {
  return battleScenes().find((scene) => scene === viewedScene() && tokensOn(scene, snapshot).length > 0);
}

/** Where this GM's battle scene for the campers' terrain is remembered. */
function choicePath(snapshot: EpisodeSnapshot): string {
  return `battleScenes.${terrainAround(snapshot).id}`;
}

function chosenScene(snapshot: EpisodeSnapshot, input: Values): Scene | undefined {
  const chosen = input.scene ?? ownChoice(choicePath(snapshot), v.string());
  return battleScenes().find(({ id }) => id === chosen);
}

/** Stores that this tab sets the fight up. Of two GMs who click at once, only the first write counts. */
function takeOn(
  { character, episode }: EpisodeSnapshot,
  { started, hasLostScene }: Threat,
  scene: Scene,
): Promise<boolean> {
  const tab = (thisTab ??= randomId(8));
  const isAnothers = started && started.tab !== tab && !hasLostScene;
  if (isAnothers && elapsedSince(started.at) < SETTING_UP_MS) refuse("FightInHand");
  return commitStep(character, episode, { type: "fight", scene: scene.id ?? "", tab, at: serverTime() });
}

/** Nothing is written until all is known to fit. After an attempt that was cut off, it does only what is left. */
async function start(snapshot: EpisodeSnapshot, input: Values): Promise<void> {
  const threat = threatIn(snapshot);
  if (!threat) return;
  const loaded = await loadFoes(threat.foes);
  if (typeof loaded === "string") throw new Refusal(loaded);
  const inView = sceneInView(snapshot);
  const scene = inView ?? chosenScene(snapshot, input) ?? refuse("NoBattleScene");
  const foes = foeTokensOn(scene, threat.id).length > 0 ? [] : loaded;
  const { token } = snapshot.episode.request;
  const absent = campersOf(snapshot).flatMap((camper) => (tokenOn(scene, camper) ? [] : formOf(camper, token)));

  const present = tokensOn(scene, snapshot);
  const floor = floorOf(scene, present[0]);
  const field = battlefieldOf(floor, present);
  const sizesOf = (actors: Actor[]): Size[] => actors.map(({ prototypeToken }) => sizeOn(scene, prototypeToken));
  const camp = spotsForCampers(field, sizesOf(absent));
  const spots =
    camp && spotsFor({ ...field, allies: [...field.allies, ...camp], taken: [...field.taken, ...camp] }, sizesOf(foes));
  if (!spots) refuse("NoRoomForFoes", { scene: scene.name });

  if (!(await takeOn(snapshot, threat, scene))) return;
  if (!inView) await rememberChoice(choicePath(snapshot), scene.id);
  await placeTokens(floor, absent, camp);
  await placeTokens(floor, await importFoes(foes), spots, threat.id);
  if (!inView) await scene.activate();
  const campers = tokensOn(scene, snapshot);
  const note = { fight: threat.id, character: snapshot.character.id, episode: snapshot.episode.id };
  await openCombat(scene, campers, threat.surprised ? campers : [], note);
}

export const startFight: Action = {
  id: "startFight",
  offered(snapshot) {
    const threat = isGM() ? threatIn(snapshot) : undefined;
    return threat !== undefined && threat.foes.length > 0 && !threat.over && !threat.combat && !openFormOf(snapshot);
  },
  button(snapshot, input) {
    const offer = { label: t("Action.startFight"), icon: "shield-halved", weight: "primary" } as const;
    if (sceneInView(snapshot)) return offer;
    const scenes = battleScenes().map(({ id, name }) => ({ value: id ?? "", label: name }));
    const options = [{ value: "", label: t("Fight.ChooseScene") }, ...scenes];
    const value = chosenScene(snapshot, input)?.id ?? "";
    return { ...offer, fields: [{ type: "select", name: "scene", label: t("Fight.Scene"), value, options }] };
  },
  run: (snapshot, input) => sendWrite(() => start(snapshot, input)),
};
