import type { Character, Group } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { beastsIn, charactersIn } from "../../platform/dnd5e/groups";
import { survivalOf } from "../../platform/dnd5e/survival";
import { refuse } from "../../platform/foundry/notices";
import { isOpen } from "../episode/episode.rules";
import { rulebook } from "../installed";
import { isRestOrLeg } from "../record/record.rules";
import { readableRecordOf, recordOf } from "../record/store";
import { bodilyObstacle } from "../rest/obstacles";
import type { Party } from "../seams";
import { asItStands, owedRests } from "./owed";

// Who comes along, and who leads.

/** A leader with those of the others who can come: by default, all of the group. */
export function partyOf(
  leader: Character,
  group: Group | undefined,
  others = group ? charactersIn(group) : [],
  beasts = group ? beastsIn(group) : [],
): Party {
  const canCome = (other: Character): boolean => readableRecordOf(other) !== undefined && !isOffAlone(other);
  return { leader, group, beasts, companions: others.filter((other) => other !== leader && canCome(other)) };
}

/** Whether a character is in the middle of a night or a leg of their own, and so cannot come along. */
export function isOffAlone(character: Character): boolean {
  return recordOf(character).episodes.some(
    (episode) =>
      isOpen(episode) && isRestOrLeg(rulebook(), episode) && !episode.request.members && !episode.request.leader,
  );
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
    recordOf(member).episodes.some(
      (episode) => episode.request.group === group.id && isOpen(asItStands(member, episode)),
    ),
  );
  return leading ?? bestLeader(own) ?? refuse("NoOwnMember", { name: group.name });
}

export function bestLeader(candidates: Character[]): Character | undefined {
  const fit = preferring(candidates, (member) => !bodilyObstacle(member, "long"));
  return bestAtSurvival(preferring(fit, (member) => owedRests(member).length === 0));
}

function preferring(members: Character[], suits: (member: Character) => boolean): Character[] {
  return members.some(suits) ? members.filter(suits) : members;
}
