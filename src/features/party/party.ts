import { isOpen } from "../../engine/episode/episode.rules";
import { readableRecordOf, recordOf } from "../../engine/record/store";
import { hasOwnRestOpen } from "../../engine/rest/ways";
import type { Party } from "../../engine/seams";
import { formOf } from "../../platform/characters";
import type { Character, Group } from "../../platform/dnd5e";
import { beastsIn, charactersIn } from "../../platform/groups";
import { refuse } from "../../platform/notices";
import { survivalOf } from "../../platform/survival";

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

export function possibleLeaders(group: Group): Character[] {
  return charactersIn(group).filter((member) => member.isOwner && readableRecordOf(member));
}

/** Whoever is already leading the party, or else the user's best at Survival. */
export function leaderFor(group: Group): Character {
  const own = possibleLeaders(group);
  const leading = own.find((member) =>
    recordOf(member).episodes.some((episode) => episode.request.group === group.id && isOpen(episode)),
  );
  return leading ?? bestAtSurvival(own) ?? refuse("NoOwnMember", { name: group.name });
}
