import type { Character, Group } from "../../platform/dnd5e/documents";
import { beastsIn, charactersIn, groupsWithCompany } from "../../platform/dnd5e/groups";
import { cached } from "../../platform/foundry/cache";
import type { Episode } from "../episode/episode.rules";
import type { Values } from "../episode/view";
import { readableRecordOf } from "../record/store";
import type { Party } from "../seams";
import { partyOf } from "./leaders";
import { standingOf } from "./owed";
import { anchorOf, hasBeenInParty, lastMoveOf, placeKeyOf } from "./position";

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
  const groups = groupsWithCompany(character).sort((a, b) => lastSerialOf(b) - lastSerialOf(a));
  const group =
    chosen === undefined
      ? groups.find((each) => isWithGroup(character, each))
      : (groups.find(({ id }) => id === chosen) ?? (chosen && groups[0]));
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
  const remembered = lastEpisodeOf(group)?.request.behind ?? [];
  const isTicked = (member: { id: string }): boolean =>
    Boolean(entered[tickOf(member)] ?? !remembered.includes(member.id));
  return membersOf(group).flatMap((member) => (isTicked(member) ? [] : member.id));
}

/** The last thing that a group asked for, whoever led it. */
const lastEpisodeOf = cached("actors", (group: Group): Episode | undefined =>
  charactersIn(group)
    .flatMap(
      (member) =>
        readableRecordOf(member)?.episodes.findLast(({ request, copied }) => request.group === group.id && !copied) ??
        [],
    )
    .sort((a, b) => a.serial - b.serial)
    .at(-1),
);

function lastSerialOf(group: Group): number {
  return lastEpisodeOf(group)?.serial ?? 0;
}

function membersOf(group: Group | undefined): { id: string }[] {
  return group ? [...charactersIn(group), ...beastsIn(group)] : [];
}

/** Whether a character is with a group: in its last episode, new to it, or in the same place. Someone who has only ever gone alone is not. */
function isWithGroup(character: Character, group: Group): boolean {
  const unticked = untickedIn(group);
  if (!readableRecordOf(character) || unticked.includes(character.id)) return false;
  const members = charactersIn(group).filter((member) => !unticked.includes(member.id) && readableRecordOf(member));
  const [anchor, move] = [anchorOf(members), lastMoveOf(character)];
  if (anchor && (!move || move.id === lastMoveOf(anchor)?.id)) return true;
  const place = placeKeyOf(standingOf(character));
  const isTogether = (anchor ? [anchor] : members).every((member) => placeKeyOf(standingOf(member)) === place);
  return isTogether && (!move || hasBeenInParty(character));
}
