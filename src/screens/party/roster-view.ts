import type { Line, Offer, Tone } from "../../engine/episode/view";
import { tickOf } from "../../engine/party/company";
import { isOffAlone } from "../../engine/party/leaders";
import { owedRests, standingOf } from "../../engine/party/owed";
import { everyoneIn } from "../../engine/party/position";
import { readableRecordOf } from "../../engine/record/store";
import { shortRestsLeft } from "../../engine/rest/booking.rules";
import { bodilyObstacle, restingActorOf } from "../../engine/rest/obstacles";
import { closedTo, living, waysOpenTo } from "../../engine/rest/ways";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import { hitPointsOf, isDead } from "../../platform/dnd5e/characters";
import type { Beast, Character, Group } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { beastsIn, charactersIn } from "../../platform/dnd5e/groups";
import { numeral, plural, t } from "../../platform/foundry/i18n";
import { catchUpOffer } from "./catch-up-view";

/** One member in the party's window. */
export interface MemberTile {
  id: string;
  name: string;
  portrait: string | null;
  tick: { name: string; value: boolean; locked: boolean };
  leads: boolean;
  health: { text: string; label: string; percent: number; tone: Tone } | undefined;
  shortRests: { text: string; label: string } | undefined;
  /** What stands in their way. */
  lines: Line[];
  offers: Offer[];
}

/** Every member of a group. `mustLead`: nobody else could lead in the leader's place, so their tick is fixed. */
export function memberTiles(party: Party, group: Group, mustLead: boolean): MemberTile[] {
  const along = new Set([...everyoneIn(party), ...(party.beasts ?? [])]);
  const resters = living(party);
  const ways = waysOpenTo(resters).filter((kind) => !closedTo(resters, kind));

  const characterTile = (member: Character): MemberTile => {
    const leads = member === party.leader;
    const isReadable = readableRecordOf(member) !== undefined;
    const absence = absenceOf(member, leads);
    const body = bodyLines(restingActorOf(member, party.token));
    const isFit = along.has(member) && body.length === 0;
    const hindrances = (isFit ? ways : []).flatMap(({ icon, way }): Line[] => {
      const text = way.hinders?.(member, resters);
      return text ? [{ icon, text, tone: "fair" }] : [];
    });
    return {
      ...tileOf(member, formOf(member, party.token), along.has(member), (leads && mustLead) || absence.length > 0),
      leads,
      shortRests: isReadable ? shortRestsOf(member) : undefined,
      lines: [...absence, ...body, ...(isReadable ? standingLines(member) : []), ...hindrances],
      offers: isReadable && !leads ? catchUpOffer(member, "minor") : [],
    };
  };
  const beastTile = (beast: Beast): MemberTile => ({
    ...tileOf(beast, beast, along.has(beast), false),
    lines: bodyLines(beast),
    // dnd5e's group sheet keeps these from a player who may not see the creature's own.
    ...(!beast.testUserPermission(game.user, "OBSERVER") && { health: undefined }),
  });
  return [...charactersIn(group).map(characterTile), ...beastsIn(group).map(beastTile)];
}

function tileOf(member: Character | Beast, form: Character | Beast, value: boolean, locked: boolean): MemberTile {
  const [now, most] = [hitPointsOf(form), form.system.attributes.hp.effectiveMax ?? 0];
  const share = most > 0 ? Math.min(1, Math.max(0, now / most)) : 0;
  const text = `${numeral(now)}/${numeral(most)}`;
  const tone = share > 1 / 2 ? "good" : share > 1 / 4 ? "fair" : "bad";
  return {
    id: member.id,
    name: member.name,
    portrait: member.img,
    tick: { name: tickOf(member), value, locked },
    leads: false,
    health: { text, label: t("Gain.hitPoints", { amount: text }), percent: Math.round(100 * share), tone },
    shortRests: undefined,
    lines: [],
    offers: [],
  };
}

function shortRestsOf(member: Character): MemberTile["shortRests"] {
  const left = shortRestsLeft(standingOf(member), ruleset());
  return { text: numeral(left), label: plural("Standing.ShortRests", left) };
}

/** Why a member cannot come along at all. */
function absenceOf(member: Character, leads: boolean): Line[] {
  if (!readableRecordOf(member)) return [{ icon: "triangle-exclamation", text: t("Share.unreadable"), tone: "bad" }];
  return !leads && isOffAlone(member) ? [{ icon: "moon", text: t("Share.busy") }] : [];
}

function bodyLines(member: Character | Beast): Line[] {
  const text = bodilyObstacle(member, "long");
  return text ? [{ icon: isDead(member) ? "skull" : "heart-crack", text, tone: "bad" }] : [];
}

function standingLines(member: Character): Line[] {
  const waiting = owedRests(member).length;
  const lines: (Line | false)[] = [
    waiting > 0 && { icon: "hourglass-half", text: plural("Party.Waiting", waiting) },
    ruleset().campsites &&
      standingOf(member).mustMoveOn !== null && { icon: "shoe-prints", text: t("Party.MustMoveOn"), tone: "fair" },
  ];
  return lines.flatMap((line) => line || []);
}
