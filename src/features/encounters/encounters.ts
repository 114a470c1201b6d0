import type { StepOf } from "../../engine/episode/episode.rules";
import { awaits, campersOf, gmAwaited, rulesOf, secrecyIn, stagesOf } from "../../engine/episode/seen";
import type { Chance, Line } from "../../engine/episode/view";
import { wouldExceedLimit } from "../../engine/rest/obstacles";
import { isAtPeace } from "../../engine/rest/readiness";
import type { Action, Move, Seen, Stage } from "../../engine/seams";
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
    dangerEnding?(seen: Seen): Promise<Ended | undefined>;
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
export async function rollEncounter(seen: Seen, chance: number): Promise<[Percentile & Calling, Roll]> {
  const [rolled, roll] = await rollPercentile(chance, secrecyIn(seen));
  return [{ ...rolled, calls: isYes(rolled) ? "wilderness" : undefined }, roll];
}

export function encounterWorking(rolled: Percentile): Pick<Line, "roll" | "die" | "detail"> {
  return { ...shownPercentile(rolled), detail: t("Story.EncounterRoll", rollInWords(rolled)) };
}

export function encounterBar(percent: number): Chance {
  return chanceBar("encounter", t("Odds.encounter"), percent / PERCENTILE, "bad");
}

export function terrainAround({ character, episode }: Seen): Terrain {
  return terrainIn(episode, placeIn(episode)?.terrain ?? "") ?? terrainOf(rulesOf(episode), placeOf(character).terrain);
}

/** `picked` is a value from `resultOptions`. */
export async function drawMove(seen: Seen, table: TableKind | undefined, picked?: string): Promise<Move | undefined> {
  if (!table) return undefined;
  const { drawn, roll } = await drawFor(table, terrainAround(seen), campersOf(seen), picked);
  const undecided = (drawn.result === undefined && !drawn.dangerous && isGmPresent()) || undefined;
  return { step: { type: "draw", table, ...drawn, undecided }, rolls: roll ? [roll] : [] };
}

function drawAsCalled(seen: Seen): Promise<Move | undefined> {
  return drawMove(seen, tableCalled(seen.episode.steps));
}

/** Tells other modules what has disturbed a night. */
export function announceScene({ character, episode }: Seen): void {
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
  afterStoring: (seen) => (awaits(seen, "draw") ? () => drawAsCalled(seen) : undefined),
  actions: [
    {
      id: "draw",
      fallback: true,
      offered: (seen) => awaits(seen, "draw"),
      button: () => ({ label: t("Action.draw"), icon: "eye", weight: "primary" }),
      move: drawAsCalled,
    },
  ],
  load: (step) => (step.type === "draw" ? loadResult(step) : undefined),
  lines: (step) => (step.type === "draw" ? [drawnLine(step)] : []),
  stored(seen, step) {
    if (step.type === "draw" && !gmAwaited(seen.episode)) announceScene(seen);
  },
};

async function carryOnMove(seen: Seen, brokenTo?: "short" | "none"): Promise<Move | undefined> {
  const { character, episode } = seen;
  if (!(await isAtPeace(formOf(character, episode.request.token)))) return undefined;
  const ended = await stagesOf(episode).flatMap((stage) => stage.dangerEnding?.(seen) ?? [])[0];
  // A danger that broke the night was not avoided, even if its fight was played without the tracker.
  const ending = brokenTo && ended?.ending === "avoided" ? "fought" : ended?.ending;
  return { step: { type: "carryOn", brokenTo, ...ended, ending } };
}

/** For a GM, or for the player where no GM approved the night. */
function breaking(id: "brokenShort" | "brokenNone", brokenTo: "short" | "none", icon: string): Action {
  return {
    id,
    choice: true,
    offered: (seen) =>
      awaits(seen, "carryOn") &&
      sceneIn(seen.episode.steps)?.table === "wakes" &&
      (isGM() || seen.episode.progress.approval !== "approved"),
    button: (seen) => ({
      label: t(`Action.${id}`),
      icon,
      weight: "plain",
      folded: true,
      warnings: brokenTo === "short" && wouldExceedLimit(seen) ? [t("Card.AtLimit")] : [],
    }),
    move: (seen) => carryOnMove(seen, brokenTo),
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
      offered: (seen) => awaits(seen, "carryOn"),
      button: ({ episode }) =>
        sceneIn(episode.steps)?.table === "wakes"
          ? { label: t("Action.backToSleep"), icon: "bed", weight: "primary" }
          : { label: t("Action.carryOn"), icon: "forward", weight: "primary" },
      move: (seen) => carryOnMove(seen),
    },
    breaking("brokenShort", "short", "hourglass-half"),
    breaking("brokenNone", "none", "ban"),
  ],
  lines: (step) => (step.type === "carryOn" ? brokenLines(step) : []),
};
