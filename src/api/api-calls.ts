import * as v from "valibot";
import { characterOf } from "../foundry/characters";
import { isGroup, type Character } from "../foundry/dnd5e";
import { Refusal, refuse, report } from "../foundry/notices";
import { ruleset } from "../foundry/settings";
import { ledgerOf, requireOwner } from "../foundry/store";
import { act, actionsOffered, type Action } from "../play/actions";
import { begin } from "../play/advance";
import { entryFor, pastNights, type HistoryEntry } from "../play/history";
import { obstacleToRest } from "../play/obstacles";
import { askOracle, type Answer } from "../play/notes";
import { companionsIn, leaderFor, shareIn } from "../play/party";
import * as quests from "../play/quest";
import { requestRest } from "../play/request";
import { restCompanions } from "../play/share";
import { turnOf, type Turn } from "../play/turn";
import { isOpen, progressOf, type Outcome } from "../rules/night";
import type { Night } from "../rules/night-schema";
import { knownSettlements, settlementOf } from "../rules/travel";
import { freeRestObstacle, REST_WAYS, shortRestsLeft } from "../rules/ways";
import { onChange } from "../screens/shared/changes";

type Chooser = (choices: Action[]) => unknown;

const restOptions = v.strictObject({
  way: v.optional(v.picklist(REST_WAYS), "campsite"),
  terrain: v.optional(v.string()),
  population: v.optional(v.string()),
  weather: v.optional(v.picklist(["wet", "dry"])),
  spell: v.optional(v.boolean()),
  override: v.optional(v.boolean()),
  dialog: v.optional(v.boolean(), true),
  leader: v.optional(v.custom<Actor>((value) => value instanceof Actor)),
  choose: v.optional(v.custom<Chooser>((value) => typeof value === "function")),
});

export interface Result {
  outcome: Outcome | "refused";
  /** Why it was refused, in the user's language. */
  reason?: string;
  night?: string;
  disturbed?: boolean;
  /** Each companion's outcome by actor id; `null` while they have not answered. */
  companions?: Record<string, Outcome | null>;
}

const CHOICES: readonly Action[] = [
  "search",
  "stay",
  "bivouac",
  "spell",
  "travelOn",
  "carryOn",
  "brokenShort",
  "brokenNone",
  "end",
];

export const calls = { open, rest, ask, ledger, startQuest, endQuest, ruleset: () => structuredClone(ruleset()) };

async function open(actor: Actor | null | undefined): Promise<void> {
  const { showCamp } = await import("../screens/camp/camp-window");
  await showCamp(actor ?? refuse("NoCharacter"));
}

function ask(question: string): Promise<Answer> {
  return askOracle(question, characterOf(game.user.character));
}

/** `who` is a character, a group, or a list of characters that its first one leads. */
function rest(who: Actor | Actor[], options: v.InferInput<typeof restOptions> = {}): Promise<Result> {
  return unlessRefused(async () => {
    const parsed = v.safeParse(restOptions, options);
    if (!parsed.success) refuse("BadOption", { option: v.getDotPath(parsed.issues[0]) ?? "" });
    const { dialog, choose, leader: named, ...choice } = parsed.output;

    const [first, ...others] = [who].flat();
    const group = isGroup(first) ? first : undefined;
    if (choice.way === "short" && (group ?? others.length > 0)) refuse("BadOption", { option: "way" });
    const leader = named ? asCharacter(named) : group ? leaderFor(group) : asCharacter(first);
    const companions =
      Array.isArray(who) && !group
        ? [...new Set([first, ...others].map(asCharacter))].filter((other) => other !== leader)
        : undefined;
    const { rests } = ledgerOf(leader).standing;
    const turn = await requestRest(leader, {
      ...choice,
      group,
      companions,
      token: first?.isToken ? first.uuid : undefined,
      dialog,
    });
    if (turn) return playOut({ ...turn, skipDialog: !dialog }, choose);
    return { outcome: ledgerOf(leader).standing.rests > rests && choice.way === "short" ? "short" : "withdrawn" };
  });
}

function startQuest(actor: Actor, name = ""): Promise<Result> {
  return unlessRefused(async () => {
    await quests.startQuest(asCharacter(actor), name);
    return { outcome: "done" };
  });
}

function endQuest(actor: Actor): Promise<Result> {
  return unlessRefused(async () => {
    const turn = await quests.endQuest(asCharacter(actor));
    return turn ? playOut(turn) : { outcome: "withdrawn" };
  });
}

export interface LedgerReport {
  shortRests: number;
  shortRestsLeft: number;
  freeRest: boolean;
  quest: string | null;
  settlement: string | null;
  miles: number;
  settlements: string[];
  openNights: string[];
  history: HistoryEntry[];
}

function ledger(actor: Actor): LedgerReport {
  const character = asCharacter(actor);
  requireOwner(character);
  const { standing, nights } = ledgerOf(character);
  return {
    shortRests: standing.shortRests,
    shortRestsLeft: shortRestsLeft(standing, ruleset()),
    freeRest: !freeRestObstacle(standing),
    quest: standing.quest,
    settlement: settlementOf(standing, ruleset()),
    miles: standing.miles,
    settlements: knownSettlements(standing, ruleset()),
    openNights: nights.filter(isOpen).map(({ id }) => id),
    history: pastNights(character).map(entryFor),
  };
}

function asCharacter(actor: Actor | null | undefined): Character {
  return characterOf(actor) ?? (actor ? refuse("NotACharacter", { name: actor.name }) : refuse("NoCharacter"));
}

async function unlessRefused(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return { outcome: "refused", reason: error.message };
    throw error;
  }
}

/** Follows a night to its end, whoever's clicks bring it there. */
async function playOut(first: Turn, choose?: Chooser): Promise<Result> {
  const { character } = first;
  const latest = (): Night | undefined => turnOf(character.id, first.night.id)?.night;

  // A refusal in mid-night leaves the night open on its card, so it is shown and the wait goes on.
  await begin(first).catch(report);
  let askedAt = -1;
  let night = latest();
  for (; night && isOpen(night); night = latest()) {
    const turn = { ...first, night };
    const choices = actionsOffered(turn).filter((action) => CHOICES.includes(action));
    // A leader who cannot rest holds nobody up.
    if (night.request.members && progressOf(night).gives && obstacleToRest(character, night)) await act(turn, "end");
    else if (choose && choices.length > 1 && askedAt !== night.steps.length) {
      askedAt = night.steps.length;
      await act(turn, String(await choose(choices))).catch(report);
    } else await nextChange();
  }
  if (!night) return { outcome: "withdrawn" };
  if (game.user.isGM) await restCompanions({ ...first, night }, companionsIn(night));
  return resultOf(night);
}

function nextChange(): Promise<void> {
  return new Promise((resolve) => {
    const stop = onChange(() => {
      stop();
      resolve();
    });
  });
}

function resultOf(night: Night): Result {
  const { outcome = "withdrawn", site } = progressOf(night);
  const companions = companionsIn(night).map((companion) => {
    const share = shareIn(night, companion);
    return [companion.id, (share && progressOf(share).outcome) ?? null] as const;
  });
  return { outcome, night: night.id, disturbed: site?.disturbed === true, companions: Object.fromEntries(companions) };
}
