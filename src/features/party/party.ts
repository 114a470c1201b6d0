import { isOpen } from "../../engine/episode/episode.rules";
import { restsAtStake } from "../../engine/episode/owed";
import { readableRecordOf, recordOf } from "../../engine/record/store";
import { bodilyObstacle } from "../../engine/rest/obstacles";
import { hasOwnRestOpen } from "../../engine/rest/ways";
import type { Party } from "../../engine/seams";
import type { Character, Group } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { beastsIn, charactersIn } from "../../platform/dnd5e/groups";
import { refuse } from "../../platform/foundry/notices";
import { survivalOf } from "../../platform/dnd5e/survival";

// Who comes along, and who leads.

/** A leader with those of the others who can come: by default, all of the group. */
export function partyOf(
  leader: Character,
  group: Group | undefined,
  others = group ? charactersIn(group) : [],
  beasts = group ? beastsIn(group) : [],
): Party {
  // Someone who is in the middle of a night of their own is camping elsewhere.
  const canCome = (other: Character): boolean => readableRecordOf(other) !== undefined && !hasOwnRestOpen(other);
  return { leader, group, beasts, companions: others.filter((other) => other !== leader && canCome(other)) };
}

export function bestAtSurvival(characters: Character[]): Character | undefined {
  const bonusOf = (character: Character): number => survivalOf(formOf(character))?.bonus ?? -Infinity;
  return characters.toSorted((a, b) => bonusOf(b) - bonusOf(a) || 0)[0];
}

/** The user's own members. Those who were unticked lead only if no other can. */
export function possibleLeaders(group: Group, unticked: readonly string[] = []): Character[] {
  const own = charactersIn(group).filter((member) => member.isOwner && readableRecordOf(member));
  return preferring(own, ({ id }) => !unticked.includes(id));
}

/** Whoever is already leading the party, or else the best at Survival of those who can set out with nothing to lose. */
export function leaderFor(group: Group, unticked: readonly string[] = []): Character {
  const own = possibleLeaders(group, unticked);
  const leading = own.find((member) =>
    recordOf(member).episodes.some((episode) => episode.request.group === group.id && isOpen(episode)),
  );
  const fit = preferring(own, (member) => !bodilyObstacle(member, "long"));
  const ready = preferring(fit, (member) => restsAtStake(member).length === 0);
  return leading ?? bestAtSurvival(ready) ?? refuse("NoOwnMember", { name: group.name });
}

function preferring(members: Character[], suits: (member: Character) => boolean): Character[] {
  return members.some(suits) ? members.filter(suits) : members;
}
