import type { EpisodeRef, Field, Line, Offer, Values } from "../../engine/episode/view";
import { formOf } from "../../foundry/characters";
import type { Character, Group } from "../../foundry/dnd5e";
import { listOf, plural, signed, t } from "../../foundry/i18n";
import { playersMayRest, ruleset, rulesetOrDefault } from "../../foundry/settings";
import { ledgerOf, readableLedgerOf } from "../../foundry/store";
import { survivalOf } from "../../foundry/survival";
import { coins, distance } from "../../foundry/units";
import { approvalFor } from "../../play/approval";
import { pastNights } from "../../play/history";
import { explain } from "../../play/obstacles";
import { bestAtSurvival, nightsLedFor, possibleLeaders, rangeOf } from "../../play/party";
import { campersIn, obstacleTo, type RestChoice } from "../../play/request";
import { shareFor } from "../../play/share";
import { turnOf, type Turn } from "../../play/turn";
import { isOpen } from "../../rules/night";
import { openNight, pendingShortRest } from "../../rules/nights";
import { findTerrain } from "../../rules/ruleset";
import { settlementOf } from "../../rules/travel";
import { innPrice, shortRestsLeft, type RestWay } from "../../rules/ways";
import { historyRow, refOf, WAY_ICONS, type HistoryRow } from "../shared/history-view";
import { groupChosen, optionFor, partyFields, partyIds } from "../shared/place-view";
import { freeRestText } from "../sheet/sheet-view";
import { campsiteDetails } from "./campsite-view";

/** Whom a Camp window is for. With a group, `character` leads it until the user picks another. */
export interface CampSubject {
  character: Character;
  group: Group | undefined;
  /** The UUID of an unlinked token's actor. */
  token: string | undefined;
}

/** What Camp shows even when the record cannot be read. */
export interface CampHead {
  portrait: string | null;
  name: string;
  /** Shown with a problem. */
  remedies: Offer[];
}

export interface CampView {
  standing: Line[];
  cards: EpisodeRef[];
  fields: Field[];
  notes: string[];
  /** Drawn large, each with its fields, facts and odds. */
  featured: Offer[];
  /** Drawn as a list, each beside its notes. */
  listed: Offer[];
  /** One line each, at the foot. */
  strips: Strip[];
  history: HistoryRow[];
}

export interface Strip {
  id: string;
  line?: Line;
  note?: string;
  /** A text field whose label is spoken, and not shown. */
  entry?: Field;
  field?: Field;
  offers: Offer[];
}

export type CampChoice = Omit<RestChoice, "way">;

export function leaderIn({ character, group }: CampSubject, values: Values): Character {
  return (group && possibleLeaders(group).find(({ id }) => id === values.leader)) ?? character;
}

export function choiceIn(subject: CampSubject, values: Values): CampChoice {
  return {
    // A GM may have removed the terrain since it was chosen.
    terrain: findTerrain(rulesetOrDefault(), values.terrain ?? "")?.id,
    population: values.population,
    weather: values.weather,
    group: subject.group ?? groupChosen(leaderIn(subject, values), values.party),
    token: subject.token,
    spell: Boolean(values.spell),
    override: Boolean(values.override),
  };
}

export function campActors({ character, group, token }: CampSubject): string[] {
  return [...partyIds(character), formOf(character, token).id, ...(group ? [group.id] : [])];
}

/** The nights that wait on a character: their own, and a party's that they have yet to join or leave. */
export function nightsInProgress(character: Character): Turn[] {
  // A companion's share is shown on the leader's card, while that lasts.
  const own = ledgerOf(character)
    .nights.filter(isOpen)
    .map((night) => turnOf(night.request.leader, night.id) ?? { character, night });
  const invited = nightsLedFor(character)
    .map(({ leader, night }) => ({ character: leader, night }))
    .find((turn) => ["waiting", "ready"].includes(shareFor(turn, character).state));
  return invited && !own.some(({ night }) => night === invited.night) ? [...own, invited] : own;
}

export function campHead(subject: CampSubject, values: Values): CampHead {
  const leader = leaderIn(subject, values);
  const remedies = game.user.isGM && !readableLedgerOf(leader) ? [plain("reset", "eraser", t("Ledger.Reset"))] : [];
  return { portrait: leader.img, name: leader.name, remedies };
}

export function campView(subject: CampSubject, values: Values): CampView {
  const character = leaderIn(subject, values);
  const choice = choiceIn(subject, values);
  const ledger = ledgerOf(character);
  const { standing } = ledger;
  const resting = openNight(ledger, "rest") !== undefined;
  const nights = nightsInProgress(character);
  const campers = campersIn(character, choice);
  const offer = (way: RestWay, notes: string[]): Offer => {
    const obstacle = obstacleTo(character, { ...choice, way });
    return { ...plain(way, WAY_ICONS[way], t(`Take.${way}`)), notes, closed: obstacle && explain(obstacle) };
  };
  // One that needs approval would be a second night.
  const noShortRest = subject.group ?? pendingShortRest(ledger) ?? (resting && !game.user.isGM && !playersMayRest());
  const invited = nights.some((turn) => turn.character !== character);
  return {
    standing: [
      { icon: "utensils", text: plural("Standing.ShortRests", shortRestsLeft(standing, ruleset())) },
      { icon: "bed", text: freeRestText(standing) },
    ],
    cards: nights.map(refOf),
    fields: resting ? [] : companyFields(subject, character, values),
    notes: resting ? [] : bestNotes(campers),
    featured: resting ? [] : [{ ...offer("campsite", []), ...campsiteDetails(character, choice, campers) }],
    listed: [
      ...(noShortRest ? [] : [offer("short", [t(invited ? "Note.forfeits" : "Note.short")])]),
      ...(resting ? [] : [offer("free", [t("Note.free")]), offer("inn", innNotes(character, campers))]),
    ],
    strips: [questStrip(character, values), lastStrip(character, values, resting)],
    history: pastNights(character).map((night) => historyRow({ character, night })),
  };
}

function plain(action: string, icon: string, label: string): Offer {
  return { action, icon, label, weight: "plain" };
}

function companyFields({ character, group }: CampSubject, leader: Character, values: Values): Field[] {
  if (!group) return partyFields(character, t("Party.With"), values.party);
  const options = possibleLeaders(group).map(optionFor);
  return [{ type: "select", name: "leader", label: t("Party.Leader"), value: leader.id, options }];
}

function bestNotes(campers: Character[]): string[] {
  const best = campers.length > 1 && bestAtSurvival(campers);
  if (!best) return [];
  const bonus = signed(survivalOf(formOf(best))?.bonus ?? 0);
  return [t("Party.Best", { name: best.name, names: listOf(campers.map(({ name }) => name)), bonus })];
}

function innNotes(character: Character, campers: Character[]): string[] {
  const { standing } = ledgerOf(character);
  const settlement = settlementOf(standing, ruleset());
  const words = { distance: distance(standing.miles), limit: distance(rangeOf(campers).innLimit) };
  return settlement ? [t("Note.inn", { settlement, price: coins(innPrice(ruleset())), ...words })] : [];
}

function questStrip(character: Character, values: Values): Strip {
  const ledger = ledgerOf(character);
  const { quest } = ledger.standing;
  if (quest) {
    const end = { ...plain("endQuest", "flag-checkered", t("Quest.End")), locked: Boolean(openNight(ledger, "quest")) };
    return { id: "quest", line: { icon: "scroll", text: quest }, offers: [end] };
  }
  return {
    id: "quest",
    entry: {
      type: "text",
      name: "quest",
      label: t("Quest.Name"),
      placeholder: t("Quest.Between"),
      value: values.quest,
    },
    offers: [plain("startQuest", "scroll", t("Quest.Start"))],
  };
}

function lastStrip(character: Character, values: Values, resting: boolean): Strip {
  const travel = { ...plain("travel", "person-hiking", t("Way.travel")), locked: resting };
  if (!game.user.isGM)
    return { id: "last", note: resting ? "" : t(`Approval.${approvalFor(character)}`), offers: [travel] };
  return {
    id: "last",
    field: { type: "checkbox", name: "override", label: t("Field.override"), value: Boolean(values.override) },
    offers: [plain("ledger", "book", t("Ledger.Short")), travel],
  };
}
