import type { Episode } from "../../engine/episode/episode.rules";
import { owedTo } from "../../engine/episode/owed";
import { asLed } from "../../engine/episode/seen";
import type { Values } from "../../engine/episode/view";
import { readableRecordOf } from "../../engine/record/store";
import type { Party } from "../../engine/seams";
import type { Character, Group } from "../../platform/dnd5e/documents";
import { beastsIn, charactersIn, groupsWithCompany } from "../../platform/dnd5e/groups";
import { partyOf } from "./party";

// Who comes along is remembered by what was last asked for, so it takes no write and is the same for every user.

/** The name of the field that says with whom a character is: a group's id, "on" for their only one, or "" for alone. */
export const PARTY_FIELD = "party";

/** The name of the field that says whether a member comes along. */
export function tickOf({ id }: { id: string }): string {
  return `along-${id}`;
}

/** The party that a character leads if they ask for something now: as it last was, but for what the user has entered. */
export function currentParty(character: Character, entered: Values = {}): Party {
  const chosen = entered[PARTY_FIELD];
  const groups = groupsWithCompany(character);
  const group =
    chosen === undefined ? lastGroupOf(character) : (groups.find(({ id }) => id === chosen) ?? (chosen && groups[0]));
  return group ? partyLedBy(character, group, entered) : partyOf(character, undefined);
}

/** The ticked members of a group. Whoever leads comes along. */
export function partyLedBy(leader: Character, group: Group, entered: Values = {}): Party {
  const behind = untickedIn(group, entered).filter((id) => id !== leader.id);
  const comes = ({ id }: { id: string }): boolean => !behind.includes(id);
  return { ...partyOf(leader, group, charactersIn(group).filter(comes), beastsIn(group).filter(comes)), behind };
}

/** The entries that give another window the same party. */
export function entriesFor({ group, behind = [] }: Party): Values {
  const ticks = membersOf(group).map((member) => [tickOf(member), behind.includes(member.id) ? "" : "on"] as const);
  return { [PARTY_FIELD]: group?.id ?? "", ...Object.fromEntries(ticks) };
}

/** The ids of the members who do not come along. Someone who has joined the group since its last outing does. */
export function untickedIn(group: Group, entered: Values = {}): string[] {
  const remembered = episodesOf(group).at(-1)?.episode.request.behind ?? [];
  const isTicked = (member: { id: string }): boolean =>
    Boolean(entered[tickOf(member)] ?? !remembered.includes(member.id));
  return membersOf(group).flatMap((member) => (isTicked(member) ? [] : member.id));
}

/** What a group has asked for, whoever led it. Oldest first. */
export function episodesOf(group: Group): { character: Character; episode: Episode }[] {
  return charactersIn(group)
    .flatMap((character) => (readableRecordOf(character)?.episodes ?? []).map((episode) => ({ character, episode })))
    .filter(({ episode }) => episode.request.group === group.id && !episode.copied)
    .sort((a, b) => a.episode.serial - b.episode.serial);
}

function membersOf(group: Group | undefined): { id: string }[] {
  return group ? [...charactersIn(group), ...beastsIn(group)] : [];
}

/** The group with which a character last did anything, unless they have rested or travelled without it since. */
function lastGroupOf(character: Character): Group | undefined {
  const own = readableRecordOf(character)?.episodes;
  if (!own) return undefined;
  const last = [...own, ...owedTo(character).map(({ episode }) => episode)]
    .filter(({ request: { group, leader, kind, lasts } }) => group ?? leader ?? (kind !== "sheet" && lasts))
    .sort((a, b) => a.serial - b.serial)
    .at(-1);
  if (!last) return undefined;
  const { group, leader } = asLed(last).request;
  // The leader's record, which named the group, may be gone.
  const groups = groupsWithCompany(character).filter(({ id }) => leader !== undefined || id === group);
  return groups.find((each) => !untickedIn(each).includes(character.id));
}
