import { approvalFor } from "../../engine/episode/approval";
import { isOpen } from "../../engine/episode/episode.rules";
import { pastEpisodes } from "../../engine/episode/history";
import { snapshotOf } from "../../engine/episode/snapshot";
import type { EpisodeRef, Field, Line, Offer, PanelView, Values } from "../../engine/episode/view";
import { atStakeFor } from "../../engine/party/going-on";
import { isStillOpen, owedTo } from "../../engine/party/owed";
import { everyoneIn, partyStanding, standingIn } from "../../engine/party/position";
import { readableRecordOf, recordOf } from "../../engine/record/store";
import { shortRestsLeft } from "../../engine/rest/booking.rules";
import { closedTo, hasOwnRestOpen, living, waysOpenTo } from "../../engine/rest/ways";
import { ruleset } from "../../engine/ruleset/settings";
import type { EpisodeSnapshot, Party } from "../../engine/seams";
import { featuresOn } from "../../engine/switches";
import { bannerAhead, INDOORS } from "../../features/banners/banners.rules";
import { planNight } from "../../features/campsite/campsite";
import { stillOffered } from "../../features/place/place";
import { questLog } from "../../features/posting/quest-log";
import { questEnding } from "../../features/quest/quest";
import { freeRestObstacle } from "../../features/quest/quest.rules";
import type { Character } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { plural, t } from "../../platform/foundry/i18n";
import { catchUpView, owedRow, sharedWith, type CatchUpView } from "../party/catch-up-view";
import { memberTiles, type MemberTile } from "../party/roster-view";
import { recapOffer } from "../posting/card-tools";
import { noteOffer } from "../posting/note-window";
import { bannerView, episodeBanner, type BannerView } from "../shared/banner-view";
import { freeRestText } from "../shared/glance-view";
import { historyRow, refOf, type HistoryRow } from "../shared/history-view";
import { partyIds } from "../shared/party-view";
import { bestNotes, companyFields, leaderIn, leadersIn, partyIn, type CampSubject } from "./company-view";

/** What Camp shows even when the record cannot be read. */
export interface CampHead {
  portrait: string | null;
  name: string;
  token: string | undefined;
  /** Shown with a problem. */
  remedies: Offer[];
}

export interface CampView {
  banner: BannerView;
  standing: Line[];
  catchUp: CatchUpView | undefined;
  cards: EpisodeRef[];
  fields: Field[];
  roster: MemberTile[];
  notes: string[];
  /** The way that fits where the party is, unless that is a campsite. */
  first: Offer[];
  /** Drawn large, each with its fields, facts and odds. */
  featured: Offer[];
  panels: (PanelView & { id: string })[];
  /** Drawn as a list, each beside its notes. */
  listed: Offer[];
  /** One line each, at the foot. */
  strips: Strip[];
  history: HistoryRow[];
}

export interface Strip {
  id: string;
  note?: string;
  /** A text field whose label is spoken, and not shown. */
  entry?: Field;
  field?: Field;
  offers: Offer[];
}

export function choicesIn(values: Values): Values {
  return { ...values, terrain: stillOffered(values.terrain) };
}

export function campActors({ character, group, token }: CampSubject): string[] {
  return [...partyIds(character), formOf(character, token).id, ...(group ? [group.id] : [])];
}

/** What waits on a character: their own episodes, and the party's rests that they have yet to take or leave. */
export function inProgress(character: Character): EpisodeSnapshot[] {
  const own = recordOf(character).episodes.filter((episode) => isStillOpen(character, episode));
  const shared = atStakeFor(character).filter(({ episode }) => !own.some(({ id }) => id === episode.id));
  return [
    // A companion's share is shown on the leader's card, while that lasts.
    ...own.map((episode) => snapshotOf(episode.request.leader, episode.id) ?? { character, episode }),
    ...shared.flatMap(({ leader, episode }) => snapshotOf(leader, episode.id) ?? []),
  ];
}

export function campHead(subject: CampSubject, values: Values): CampHead {
  const leader = leaderIn(subject, values);
  const remedies = game.user.isGM && !readableRecordOf(leader) ? [plain("reset", "eraser", t("Ledger.Reset"))] : [];
  const { img, name } = subject.group ?? leader;
  return { portrait: img, name, token: subject.token, remedies };
}

export function campView(subject: CampSubject, values: Values): CampView {
  const whole = partyIn(subject, values);
  const party = living(whole);
  const character = party.leader;
  const catchUp = catchUpView(character, subject.token);
  const listed = new Set(catchUp?.rows.map(({ episode }) => episode));
  const resting = hasOwnRestOpen(character);
  const { quests, campsites } = ruleset();
  const ways = waysOpenTo(party);
  const open = ways.filter((kind) => !closedTo(party, kind));
  // A safe place is listed after the inn, and is the better of the two, since it costs nothing.
  const fitting = open.findLast(({ way }) => way.fitsPlace?.(party));
  const hasSureRest = open.some(({ id }) => id === "free" || id === "inn");
  const offers = ways.map((kind): Offer => {
    const { id, icon, way } = kind;
    const offer: Omit<Offer, "action" | "icon" | "weight"> = way.offer(party, choicesIn(values));
    const isBest = offer.chance && (!hasSureRest || (offer.chance.id === "longRest" && offer.chance.percent === 100));
    const weight = !catchUp && (fitting ? kind === fitting : isBest) ? "primary" : "plain";
    return { action: id, icon, weight, closed: closedTo(party, kind), ...offer };
  });
  const first = offers.filter(({ action }) => action === fitting?.id);
  const others = offers.filter((offer) => !first.includes(offer));
  // The note on approval concerns long rests, and one in a place that is not marked as safe has its own.
  const hasLongRest = ways.some(({ id }) => id !== "short" && (id !== "safe" || fitting));
  const fields = resting ? [] : companyFields(subject, party, values);
  const ledBy: Line[] = fields.length > 0 ? [] : [{ icon: "compass", text: t("Card.LedBy", { name: character.name }) }];
  const quest = quests && partyStanding(party).quest;
  // Someone who has yet to catch up does that first, and chooses their company afterwards.
  const isPlanning = !resting && !catchUp;
  return {
    banner: campBanner(party, choicesIn(values), campsites && !fitting, fitting?.id),
    standing: [...(subject.group ? ledBy : countsOf(party)), ...(quest ? [{ icon: "scroll", text: quest }] : [])],
    catchUp,
    cards: inProgress(character)
      .map(refOf)
      .filter(({ episode }) => !listed.has(episode)),
    roster: party.group && isPlanning ? memberTiles(whole, party.group, leadersIn(subject, values).length < 2) : [],
    fields,
    notes: isPlanning && campsites ? bestNotes(party) : [],
    first,
    featured: others.filter(({ odds }) => odds),
    panels: featuresOn().panels.flatMap((panel) => {
      const view = panel.view(party, values);
      return view ? { ...view, id: panel.id } : [];
    }),
    listed: others.filter(({ odds }) => !odds),
    strips: [
      ...(quests ? [questStrip(party, values), ...lastQuestStrip(party)] : []),
      ...lastStrip(character, values, resting, hasLongRest),
    ],
    history: [
      // The party's legs and quests count for them already, though they are written down only later.
      ...(catchUp ? [] : sharedWith(character).reverse()).map((led) => owedRow(character, led)),
      ...pastEpisodes(character).map((episode) => historyRow({ character, episode })),
    ],
  };
}

/** The latest of what is under way, or else the night that the fields describe. */
function campBanner(party: Party, choices: Values, isOutdoors: boolean, way: string | undefined): BannerView {
  const underWay = inProgress(party.leader)
    .flatMap((snapshot) => episodeBanner(snapshot) ?? [])
    .at(-1);
  if (underWay) return underWay;
  if (!isOutdoors) return bannerView(way === "inn" ? { ...INDOORS, land: way } : INDOORS);
  const { place, sky, keptWeather, hasTent = false } = planNight(party, choices);
  const wet = (keptWeather?.find(({ terrain }) => terrain === place.terrain) ?? sky)?.wet;
  return bannerView(bannerAhead(place.terrain, ruleset().terrains, wet, { count: everyoneIn(party).length, hasTent }));
}

function countsOf(party: Party): Line[] {
  const standing = standingIn(party, party.leader);
  return [
    { icon: "utensils", text: plural("Standing.ShortRests", shortRestsLeft(standing, ruleset())) },
    ...(ruleset().quests && !freeRestObstacle(standing) ? [{ icon: "bed", text: freeRestText(standing) }] : []),
  ];
}

function plain(action: string, icon: string, label: string): Offer {
  return { action, icon, label, weight: "plain" };
}

function questStrip(party: Party, values: Values): Strip {
  const character = party.leader;
  if (partyStanding(party).quest) {
    const isAsked = owedTo(character).some(({ episode }) => episode.request.kind === "quest" && isOpen(episode));
    const locked = isAsked || Boolean(questEnding(character));
    const end = { ...plain("endQuest", "flag-checkered", t("Quest.End")), locked };
    return { id: "quest", offers: [noteOffer(), recapOffer(), end] };
  }
  return {
    id: "quest",
    entry: {
      type: "text",
      name: "quest",
      label: t("Quest.Name"),
      placeholder: t("Quest.Name"),
      value: values.quest,
    },
    offers: [plain("startQuest", "scroll", t("Quest.Start"))],
  };
}

function lastQuestStrip(party: Party): Strip[] {
  const last = partyStanding(party).quest === null && questLog(party.leader);
  return last ? [{ id: "recap", note: t("Recap.Last", { quest: last.name }), offers: [recapOffer()] }] : [];
}

function lastStrip(character: Character, values: Values, resting: boolean, hasLongRest: boolean): Strip[] {
  const travel = ruleset().travel ? [{ ...plain("travel", "person-hiking", t("Way.travel")), locked: resting }] : [];
  if (game.user.isGM) {
    const field: Field = {
      type: "checkbox",
      name: "override",
      label: t("Field.override"),
      value: Boolean(values.override),
    };
    return [{ id: "last", field, offers: [plain("ledger", "book", t("Ledger.Short")), ...travel] }];
  }
  const note = hasLongRest ? t(`Approval.${approvalFor(character, "campsite")}`) : "";
  return note || travel.length > 0 ? [{ id: "last", note, offers: travel }] : [];
}
