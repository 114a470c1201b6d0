import { findCharacter } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { knowsShelterSpell } from "../foundry/gear";
import { terrainCalled } from "../foundry/names";
import { report } from "../foundry/notices";
import { ruleset } from "../foundry/settings";
import { awaitsReview, progressOf, type Need } from "../rules/night";
import type { Step, StepOf } from "../rules/night-schema";
import { advance, play } from "./advance";
import { timeToGoAhead } from "./approval";
import { advanceClock, mayAdvanceClock } from "./clock";
import { bivouac, search, travelOn, type Move } from "./moves";
import { once } from "./once";
import { campersOf, companionsIn, shareIn } from "./party";
import { populationCalled } from "./place";
import { currentNight, record } from "./record";
import { takeRest } from "./rest";
import { restCompanions, shareFor, stayOut, takeShare } from "./share";
import { nameSettlement } from "./travel";
import type { Turn } from "./turn";
import { mayUndo, undoRest } from "./undo";

/** The fields of a card, as the user left them. */
export type Input = Partial<
  Record<"terrain" | "population" | "weather" | "waive" | "settlement" | "companion", string>
>;

interface Definition {
  /** Whether this user may take it now. */
  offered(turn: Turn): boolean;
  run(turn: Turn, input: Input): Promise<unknown>;
}

function owner(...needs: Need[]): Definition["offered"] {
  return ({ character, night }) => character.isOwner && needs.includes(progressOf(night).need);
}

function gm(offered: Definition["offered"]): Definition["offered"] {
  return (turn) => game.user.isGM && offered(turn);
}

function choose(step: Step): Definition["run"] {
  return (turn) => advance(turn, { step });
}

function roll(move: (turn: Turn, input: Input) => Promise<Move | undefined>): Definition["run"] {
  return async (turn, input) => {
    const rolled = await move(turn, input);
    if (rolled) await advance(turn, rolled);
  };
}

function mayBreakNight(turn: Turn): boolean {
  const { scene, approval } = progressOf(turn.night);
  return owner("carryOn")(turn) && scene === "wakes" && (game.user.isGM || approval !== "approved");
}

/** Everything that can be done to a night, in the order of the card's buttons. */
const ACTIONS = {
  approve: { offered: gm(owner("approval")), run: (turn, input) => advance(turn, { step: approval(turn, input) }) },
  deny: {
    offered: gm(owner("approval")),
    run: (turn) => advance(turn, { step: { type: "deny", gm: game.user.name } }),
  },
  goAhead: {
    offered: (turn) => !game.user.isGM && owner("approval")(turn) && timeToGoAhead(turn.character, turn.night) <= 0,
    run: choose({ type: "goAhead" }),
  },
  search: { offered: owner("search"), run: roll(search) },
  stay: { offered: owner("noCampsite"), run: choose({ type: "stay" }) },
  bivouac: { offered: owner("noShelter"), run: roll(bivouac) },
  spell: {
    offered: (turn) => owner("noShelter")(turn) && campersOf(turn.character, turn.night).some(knowsShelterSpell),
    run: choose({ type: "spell" }),
  },
  travelOn: {
    offered: owner("noCampsite", "noShelter", "moveOn"),
    run: roll((turn, { terrain }) => travelOn(turn, terrain)),
  },
  carryOn: { offered: owner("carryOn"), run: choose({ type: "carryOn" }) },
  brokenShort: { offered: mayBreakNight, run: choose({ type: "carryOn", brokenTo: "short" }) },
  brokenNone: { offered: mayBreakNight, run: choose({ type: "carryOn", brokenTo: "none" }) },
  setOut: { offered: owner("encounter"), run: (turn) => advance(turn) },
  draw: { offered: owner("draw"), run: (turn) => advance(turn) },
  name: { offered: owner("name"), run: (turn, { settlement = "" }) => nameSettlement(turn, settlement) },
  rest: { offered: owner("rest", "finish"), run: (turn) => takeRest(turn) },
  restAll: {
    offered: gm((turn) => companionsIn(turn.night).some((companion) => shareFor(turn, companion).state === "ready")),
    async run(turn) {
      await takeRest(turn).catch(report);
      await restCompanions(turn, companionsIn(turn.night));
    },
  },
  end: {
    offered: ({ character, night }) => {
      const { need } = progressOf(night);
      return character.isOwner && need !== "nothing" && !(need === "approval" && game.user.isGM);
    },
    run: (turn) =>
      progressOf(turn.night).need === "finish"
        ? record(turn.character, [{ type: "finished", night: turn.night.id }])
        : advance(turn, { step: { type: "end" } }),
  },
  review: {
    offered: gm(({ night }) => awaitsReview(night)),
    run: ({ character, night }) => record(character, [{ type: "review", night: night.id, gm: game.user.name }]),
  },
  clock: { offered: mayAdvanceClock, run: advanceClock },
  undo: { offered: gm(mayUndo), run: undoRest },
} satisfies Record<string, Definition>;

/** What a companion's owner can do on their row of the card. */
const SHARE_ACTIONS = { takeShare, stayOut };

export type Action = keyof typeof ACTIONS;
export type ShareAction = keyof typeof SHARE_ACTIONS;

export function actionsOffered(turn: Turn): Action[] {
  return (Object.keys(ACTIONS) as Action[]).filter((action) => ACTIONS[action].offered(turn));
}

export function shareActionsOffered(turn: Turn, companion: Character): ShareAction[] {
  const { state } = shareFor(turn, companion);
  if (!companion.isOwner || !["waiting", "ready", "blocked"].includes(state)) return [];
  if (state !== "ready") return ["stayOut"];
  return shareIn(turn.night, companion)?.rest?.stage === "applying" ? ["takeShare"] : ["takeShare", "stayOut"];
}

/** Takes an action, if it is on offer and the night is still at the step that the user saw. */
export async function act(seen: Turn, name: string, input: Input = {}): Promise<void> {
  const night = currentNight(seen.character, seen.night.id);
  if (!night) return;
  const turn = { ...seen, night };

  const companion = findCharacter(input.companion);
  if (companion) {
    const action = shareActionsOffered(turn, companion).find((offered) => offered === name);
    if (action) await once(companion.id + night.id, () => SHARE_ACTIONS[action](turn, companion));
    return;
  }
  const action = actionsOffered(turn).find((offered) => offered === name);
  if (!action || night.steps.length !== seen.night.steps.length) return;
  if (progressOf(night).need !== progressOf(seen.night).need) return;
  const definition: Definition = ACTIONS[action];
  // A night can always be ended, even from under a dialog that never returns.
  await play(turn, () => definition.run(turn, input), action === "end" ? action : "");
}

/** The GM's corrections go in with the approval. */
function approval({ night }: Turn, { terrain, population, weather, waive }: Input): StepOf<"approve"> {
  const step = { type: "approve", gm: game.user.name } as const;
  if (night.request.way !== "campsite") return step;
  const asked = night.request.place;
  const place = {
    terrain: terrainCalled(terrain ?? asked.terrain, ruleset()).id,
    population: populationCalled(population ?? asked.population),
  };
  const corrected = place.terrain !== asked.terrain || place.population !== asked.population;
  return {
    ...step,
    ...(corrected && { place }),
    ...(weather && { sky: { source: "gm", wet: weather === "wet" } }),
    ...(waive && { waive: true }),
  };
}
