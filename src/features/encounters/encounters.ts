import type { StepOf } from "../../engine/episode/episode.rules";
import { awaits, campersOf, gmAwaited, rulesOf, secrecyIn } from "../../engine/episode/snapshot";
import type { Chance, Line } from "../../engine/episode/view";
import { stagesOf } from "../../engine/installed";
import { wouldExceedLimit } from "../../engine/rest/obstacles";
import { isOutOfCombat } from "../../engine/rest/readiness";
import type { Action, EpisodeSnapshot, Move, Stage } from "../../engine/seams";
import { formOf } from "../../platform/dnd5e/forms";
import { callHook } from "../../platform/foundry/hooks";
import { t } from "../../platform/foundry/i18n";
import { isGM, isGmPresent } from "../../platform/foundry/users";
import { chanceBar, rollInWords, rollPercentile, shownPercentile } from "../oracle/oracle";
import { isYes, PERCENTILE, type Percentile } from "../oracle/oracle.rules";
import { placeOf, terrainIn } from "../place/place";
import { placeIn, terrainOf, type Terrain } from "../place/place.rules";
import { dangersIn, wasFought } from "./dangers.rules";
import { drawFor } from "./draw";
import {
  carryOnRules,
  drawRules,
  sceneIn,
  tableCalled,
  type Calling,
  type Drawn,
  type Ended,
} from "./encounters.rules";
import { drawnLine, loadResult, plainResult } from "./result-words";
import type { TableKind } from "./tables.rules";

interface Disturbance extends Pick<Drawn, "title" | "text" | "dangerous" | "link" | "foes" | "gives"> {
  night: string;
  table: TableKind;
}

declare module "../../engine/seams" {
  interface Stage {
    /** How the present danger ends if the campers go on now. */
    dangerEnding?(snapshot: EpisodeSnapshot): Promise<Ended | undefined>;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "make-camp.disturbance": (character: Actor, disturbance: Disturbance) => void;
    }
  }
}

/** The d100 for something on the way. */
export async function rollEncounter(snapshot: EpisodeSnapshot, chance: number): Promise<[Percentile & Calling, Roll]> {
  const [rolled, roll] = await rollPercentile(chance, secrecyIn(snapshot));
  return [{ ...rolled, calls: isYes(rolled) ? "wilderness" : undefined }, roll];
}

export function encounterWorking(rolled: Percentile): Pick<Line, "roll" | "die" | "detail"> {
  return { ...shownPercentile(rolled), detail: t("Story.EncounterRoll", rollInWords(rolled)) };
}

export function encounterBar(percent: number): Chance {
  return chanceBar("encounter", t("Odds.encounter"), percent / PERCENTILE, "bad");
}

export function terrainAround({ character, episode }: EpisodeSnapshot): Terrain {
  return terrainIn(episode, placeIn(episode)?.terrain ?? "") ?? terrainOf(rulesOf(episode), placeOf(character).terrain);
}

/** `picked` is a value from `resultOptions`. */
export async function drawMove(
  snapshot: EpisodeSnapshot,
  table: TableKind | undefined,
  picked?: string,
): Promise<Move | undefined> {
  if (!table) return undefined;
  const { drawn, roll } = await drawFor(table, terrainAround(snapshot), campersOf(snapshot), picked);
  const undecided = (drawn.result === undefined && !drawn.dangerous && isGmPresent()) || undefined;
  return { step: { type: "draw", table, ...drawn, undecided }, rolls: roll ? [roll] : [] };
}

function drawAsCalled(snapshot: EpisodeSnapshot): Promise<Move | undefined> {
  return drawMove(snapshot, tableCalled(snapshot.episode.steps));
}

/** Tells other modules what has disturbed a night. */
export function announceScene({ character, episode }: EpisodeSnapshot): void {
  const scene = sceneIn(episode.steps);
  if (!scene || episode.request.kind !== "campsite") return;
  const { table, dangerous = false, foes = [], link, gives } = structuredClone(scene);
  const disturbance = { night: episode.id, table, ...plainResult(scene), dangerous, foes, gives };
  callHook("make-camp.disturbance", character, { ...disturbance, link: foes[0] ?? link });
}

export const draw: Stage = {
  ...drawRules,
  unusual({ steps }) {
    const met = dangersIn(steps).filter(({ ending }) => ending !== "replaced");
    return met.length > 0 ? [t(met.some(wasFought) ? "Unusual.fight" : "Unusual.avoided")] : [];
  },
  appliesTo: (plan) => plan.kind === "campsite" || plan.kind === "travel",
  // A table may be slow to load, and the dice so far must not wait on it to count.
  afterStoring: (snapshot) => (awaits(snapshot, "draw") ? () => drawAsCalled(snapshot) : undefined),
  actions: [
    {
      id: "draw",
      fallback: true,
      offered: (snapshot) => awaits(snapshot, "draw"),
      button: () => ({ label: t("Action.draw"), icon: "eye", weight: "primary" }),
      move: drawAsCalled,
    },
  ],
  load: (step) => (step.type === "draw" ? loadResult(step) : undefined),
  lines: (step) => (step.type === "draw" ? [drawnLine(step)] : []),
  stored(snapshot, step) {
    if (step.type === "draw" && !gmAwaited(snapshot.episode)) announceScene(snapshot);
  },
};

async function carryOnMove(snapshot: EpisodeSnapshot, brokenTo?: "short" | "none"): Promise<Move | undefined> {
  const { character, episode } = snapshot;
  if (!(await isOutOfCombat(formOf(character, episode.request.token)))) return undefined;
  const ended = await stagesOf(episode).flatMap((stage) => stage.dangerEnding?.(snapshot) ?? [])[0];
  // A danger that broke the night was not avoided, even if its fight was played without the tracker.
  const ending = brokenTo && ended?.ending === "avoided" ? "fought" : ended?.ending;
  return { step: { type: "carryOn", brokenTo, ...ended, ending } };
}

/** For a GM, or for the player where no GM approved the night. */
function breaking(id: "brokenShort" | "brokenNone", brokenTo: "short" | "none", icon: string): Action {
  return {
    id,
    choice: true,
    offered: (snapshot) =>
      awaits(snapshot, "carryOn") &&
      sceneIn(snapshot.episode.steps)?.table === "wakes" &&
      (isGM() || snapshot.episode.progress.approval !== "approved"),
    button: (snapshot) => ({
      label: t(`Action.${id}`),
      icon,
      weight: "plain",
      folded: true,
      warnings: brokenTo === "short" && wouldExceedLimit(snapshot) ? [t("Card.AtLimit")] : [],
    }),
    move: (snapshot) => carryOnMove(snapshot, brokenTo),
  };
}

export function brokenLines({ brokenTo }: StepOf<"carryOn">): Line[] {
  return brokenTo ? [{ icon: "heart-crack", text: t(`Story.Broken.${brokenTo}`), tone: "bad" }] : [];
}

export const carryOn: Stage = {
  ...carryOnRules,
  appliesTo: (plan) => plan.kind === "campsite",
  actions: [
    {
      id: "carryOn",
      choice: true,
      offered: (snapshot) => awaits(snapshot, "carryOn"),
      button: ({ episode }) =>
        sceneIn(episode.steps)?.table === "wakes"
          ? { label: t("Action.backToSleep"), icon: "bed", weight: "primary" }
          : { label: t("Action.carryOn"), icon: "forward", weight: "primary" },
      move: (snapshot) => carryOnMove(snapshot),
    },
    breaking("brokenShort", "short", "hourglass-half"),
    breaking("brokenNone", "none", "ban"),
  ],
  lines: (step) => (step.type === "carryOn" ? brokenLines(step) : []),
};
