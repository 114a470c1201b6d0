import * as v from "valibot";
import { isOpen } from "../engine/episode/episode.rules";
import { historyEntry, loadHistories, pastEpisodes, type HistoryEntry } from "../engine/episode/history";
import { rulebook } from "../engine/installed";
import { catchUpOrRefuse } from "../engine/party/catch-up";
import { leaderFor, partyOf } from "../engine/party/leaders";
import { episodesOf, standingOf } from "../engine/party/owed";
import { requireOwner } from "../engine/record/store";
import { shortRestsLeft } from "../engine/rest/booking.rules";
import { bodilyObstacle } from "../engine/rest/obstacles";
import { requestRest } from "../engine/rest/ways";
import { kindRulesOf } from "../engine/rulebook.rules";
import { ruleset } from "../engine/ruleset/settings";
import type { Party } from "../engine/seams";
import { requireOn } from "../engine/switches";
import { askOracle, type Answer } from "../features/replies/replies";
import { toMarkdown } from "../features/posting/markdown.rules";
import { saveNote, todayOf } from "../features/posting/quest-notes";
import { loadQuest, recapOf } from "../features/posting/recap";
import { freeRestObstacle } from "../features/quest/quest.rules";
import { requestTravel } from "../features/travel/leg";
import { knownSettlements } from "../features/travel/settlements.rules";
import { legCalledFor } from "../features/travel/usual-leg";
import { PACES, settlementOf } from "../features/travel/whereabouts.rules";
import { characterOf, isActor } from "../platform/dnd5e/characters";
import { isGroup, type Character } from "../platform/dnd5e/documents";
import { charactersIn } from "../platform/dnd5e/groups";
import type { RestLength } from "../platform/dnd5e/rest/recovery.rules";
import { refuse } from "../platform/foundry/notices";
import { ownCharacter } from "../platform/foundry/speaker";
import { DEFAULT_RULESET, forecast, interruptionLikelihood, parseQuestion, parseRuleset, pay } from "../rules";
import { showCamp } from "../screens/camp/camp-window";
import { follow, followAsCompanion, unlessRefused, type Chooser, type Result } from "./follow";
import * as quests from "../features/quest/quest";

/** A character, a group, or a list of characters that its first one leads. */
type Who = Actor | Actor[];

const restOptions = v.strictObject({
  way: v.optional(v.picklist(["short", "free", "inn", "campsite", "safe"]), "campsite"),
  where: v.optional(v.string()),
  days: v.optional(v.pipe(v.number(), v.transform(String))),
  terrain: v.optional(v.string()),
  population: v.optional(v.string()),
  weather: v.optional(v.picklist(["wet", "dry"])),
  spell: v.optional(v.boolean()),
  override: v.optional(v.boolean()),
  dialog: v.optional(v.boolean(), true),
  leader: v.optional(v.custom<Actor>(isActor)),
  choose: v.optional(v.custom<Chooser>((value) => typeof value === "function")),
});

const travelOptions = v.strictObject({
  distance: v.optional(v.number()),
  heading: v.optional(v.string()),
  terrain: v.optional(v.string()),
  by: v.optional(v.string()),
  pace: v.optional(v.picklist(PACES), "normal"),
  leader: restOptions.entries.leader,
  choose: restOptions.entries.choose,
});

const catchUpOptions = v.pick(restOptions, ["dialog"]);
const recapOptions = v.strictObject({ rolls: v.optional(v.boolean(), false) });

/** `game.modules.get("make-camp").api`, as docs/api.md describes it. Every call but those of `rules` returns a promise. */
export const api = {
  rules: { DEFAULT_RULESET, forecast, interruptionLikelihood, parseQuestion, parseRuleset, pay },
  open,
  rest,
  travel,
  ask,
  ledger,
  startQuest,
  endQuest,
  note,
  recap,
  catchUp,
  ruleset: () => Promise.resolve().then(() => structuredClone(ruleset())),
};

async function open(actor: Actor | null | undefined): Promise<void> {
  await showCamp(actor ?? refuse("NoCharacter"));
}

async function ask(question: string): Promise<Answer> {
  return askOracle(question, ownCharacter());
}

function rest(who: Who, options: v.InferInput<typeof restOptions> = {}): Promise<Result> {
  return unlessRefused(async () => {
    const { way, dialog, choose, leader, override, spell, ...choices } = checked(restOptions, options);
    if (choices.days && way !== "safe") refuse("BadOption", { option: "days" });
    const party = { ...partyFrom(who, leader ?? fitLeader(who, way === "campsite" ? "long" : "short")), override };
    const requested = await requestRest(party, way, { ...choices, spell: spell ? "on" : "" }, dialog);
    if (requested.snapshot) return follow({ ...requested.snapshot, skipDialog: !dialog }, choose);
    if (requested.joined) return followAsCompanion(party, { ...requested.joined, skipDialog: !dialog });
    return { outcome: requested.rested ? "short" : "withdrawn" };
  });
}

function travel(who: Who, options: v.InferInput<typeof travelOptions> = {}): Promise<Result> {
  return unlessRefused(async () => {
    requireOn("travel");
    const { leader, choose, ...choices } = checked(travelOptions, options);
    const party = partyFrom(who, leader);
    const { snapshot, joined } = await requestTravel(party, legCalledFor(party, choices));
    if (joined) return followAsCompanion(party, joined);
    return snapshot ? follow(snapshot, choose) : { outcome: "withdrawn" };
  });
}

function startQuest(who: Who, name = ""): Promise<Result> {
  return unlessRefused(async () => {
    await quests.startQuest(partyFrom(who), name);
    return { outcome: "done" };
  });
}

function endQuest(who: Who): Promise<Result> {
  return unlessRefused(async () => {
    const party = partyFrom(who);
    const { snapshot, joined } = await quests.endQuest(party);
    if (joined) return followAsCompanion(party, joined);
    return snapshot ? follow(snapshot) : { outcome: "withdrawn" };
  });
}

function catchUp(actor: Actor, options: v.InferInput<typeof catchUpOptions> = {}): Promise<Result> {
  return unlessRefused(async () => {
    const { dialog } = checked(catchUpOptions, options);
    const character = asCharacter(actor);
    requireOwner(character);
    const how = { token: actor.isToken ? actor.uuid : undefined, skipDialog: !dialog };
    return { outcome: (await catchUpOrRefuse(character, how)) ? "done" : "withdrawn" };
  });
}

function note(actor: Actor, text: unknown): Promise<Result> {
  return unlessRefused(async () => {
    const character = asCharacter(actor);
    const today = todayOf(character) ?? refuse("NoQuest", { name: character.name });
    await saveNote(character, today, typeof text === "string" ? text : "");
    return { outcome: "done" };
  });
}

async function recap(actor: Actor, options: v.InferInput<typeof recapOptions> = {}): Promise<string> {
  const { rolls } = checked(recapOptions, options);
  const character = asCharacter(actor);
  requireOwner(character);
  const log = await loadQuest(character);
  return log ? toMarkdown(recapOf(character, log, rolls)) : "";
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

async function ledger(actor: Actor): Promise<LedgerReport> {
  const character = asCharacter(actor);
  requireOwner(character);
  await loadHistories([character]);
  const standing = standingOf(character);
  return {
    shortRests: standing.shortRests,
    shortRestsLeft: shortRestsLeft(standing, ruleset()),
    freeRest: ruleset().quests && !freeRestObstacle(standing),
    quest: standing.quest,
    settlement: settlementOf(standing, ruleset()),
    miles: standing.miles,
    settlements: knownSettlements(standing, ruleset()),
    openNights: episodesOf(character)
      .filter(isOpen)
      .map(({ id }) => id),
    history: pastEpisodes(character)
      .filter((episode) => !kindRulesOf(rulebook(), episode).historyOnly)
      .map(historyEntry),
  };
}

function checked<Schema extends v.GenericSchema>(schema: Schema, options: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, options);
  return parsed.success ? parsed.output : refuse("BadOption", { option: v.getDotPath(parsed.issues[0]) ?? "" });
}

/** The first of a list leads, unless they are unconscious or dead. The next who can then takes their place. */
function fitLeader(who: Who, length: RestLength): Character | undefined {
  const [first, ...others] = Array.isArray(who) ? who.flatMap((actor) => characterOf(actor) ?? []) : [];
  const isFit = (member: Character): boolean => !bodilyObstacle(member, length);
  return first && !isFit(first) ? others.find((member) => member.isOwner && isFit(member)) : undefined;
}

function partyFrom(who: Who, named?: Actor): Party {
  const [first, ...others] = [who].flat();
  const group = isGroup(first) ? first : undefined;
  const members = group ? charactersIn(group) : [...new Set([first, ...others].map(asCharacter))];
  const leader = named ? asCharacter(named) : group ? leaderFor(group) : asCharacter(first);
  if (!members.includes(leader)) refuse("BadOption", { option: "leader" });
  const token = first?.isToken && characterOf(first) === leader ? first.uuid : undefined;
  return { ...partyOf(leader, group, members), token };
}

function asCharacter(actor: Actor | null | undefined): Character {
  return characterOf(actor) ?? (actor ? refuse("NotACharacter", { name: actor.name }) : refuse("NoCharacter"));
}
