import type { Field, Values } from "../../engine/episode/view";
import { currentParty, partyLedBy, untickedIn } from "../../engine/party/company";
import { bestAtSurvival, leaderFor, possibleLeaders } from "../../engine/party/leaders";
import { everyoneIn } from "../../engine/party/position";
import type { Party } from "../../engine/seams";
import type { Character, Group } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { survivalOf } from "../../platform/dnd5e/survival";
import { signed, t } from "../../platform/foundry/i18n";
import { optionFor, partyFields } from "../shared/party-view";

// Who a Camp window acts for, and the fields that say so.

/** Whom a Camp window is for. With a group, `character` is the member who led it as the window opened. */
export interface CampSubject {
  character: Character;
  group: Group | undefined;
  /** The UUID of an unlinked token's actor. */
  token: string | undefined;
}

export function leaderIn({ character, group }: CampSubject, values: Values): Character {
  if (!group) return character;
  const unticked = untickedIn(group, values);
  const candidates = possibleLeaders(group, unticked);
  if (candidates.length === 0) return character;
  return candidates.find(({ id }) => id === values.leader) ?? leaderFor(group, unticked);
}

export function partyIn(subject: CampSubject, values: Values): Party {
  const leader = leaderIn(subject, values);
  const party = subject.group ? partyLedBy(leader, subject.group, values) : currentParty(leader, values);
  return { ...party, token: subject.token, override: Boolean(values.override) };
}

export function leadersIn({ character, group }: CampSubject, values: Values): Character[] {
  return group ? possibleLeaders(group, untickedIn(group, values)) : [character];
}

export function companyFields(subject: CampSubject, { leader, group }: Party, values: Values): Field[] {
  if (!subject.group) return partyFields(leader, t("Party.With"), group?.id ?? "");
  const options = leadersIn(subject, values).map(optionFor);
  return options.length > 1
    ? [{ type: "select", name: "leader", label: t("Party.Leader"), value: leader.id, options }]
    : [];
}

/** Names a member who would search better than the leader. */
export function bestNotes(party: Party): string[] {
  const best = bestAtSurvival(everyoneIn(party));
  if (!best || best === party.leader) return [];
  const bonus = signed(survivalOf(formOf(best))?.bonus ?? 0);
  return [t("Party.Best", { name: best.name, bonus })];
}
