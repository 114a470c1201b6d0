import { findCharacter, formOf } from "../foundry/characters";
import type { Character, Group } from "../foundry/dnd5e";
import { tentsOf, walkingSpeed, type Tent } from "../foundry/gear";
import { charactersIn, groupsOf } from "../foundry/groups";
import { refuse } from "../foundry/notices";
import { rulesetOrDefault } from "../foundry/settings";
import { ledgerOf, readableLedgerOf } from "../foundry/store";
import { survivalOf } from "../foundry/survival";
import { isOpen, progressOf } from "../rules/night";
import type { Night, Tether } from "../rules/night-schema";
import { findNight } from "../rules/nights";
import { memberOf, restlessAfter } from "../rules/party";
import type { Standing } from "../rules/standing";
import { rangeAt, settlementOf, type Range } from "../rules/travel";

// Who camps with whom, and what they have between them. A lone character is a party of one.

export function companionsOf(leader: Character, group: Group | undefined): Character[] {
  return group ? charactersIn(group).filter((other) => other !== leader && readableLedgerOf(other)) : [];
}

export function companionsIn(night: Night): Character[] {
  return (night.request.members ?? []).flatMap(({ id }) => findCharacter(id) ?? []);
}

/** The leader, and the companions who still exist and have not stayed out. */
export function campersOf(leader: Character, night: Night): Character[] {
  return [leader, ...companionsIn(night).filter((companion) => !staysOut(companion, night))];
}

export function shareIn(night: Night, companion: Character): Night | undefined {
  const ledger = readableLedgerOf(companion);
  return ledger && findNight(ledger, night.id);
}

function staysOut(companion: Character, night: Night): boolean {
  const share = shareIn(night, companion);
  return share !== undefined && progressOf(share).outcome === "withdrawn";
}

export interface Tents {
  found: Tent[];
  sleeps: number;
  enough: boolean;
}

export function tentsFor(campers: Character[], group: Group | undefined): Tents {
  const found = [...campers, ...(group ? [group] : [])].flatMap(tentsOf);
  const sleeps = found.reduce((sum, { quantity }) => sum + quantity * rulesetOrDefault().tentSleeps, 0);
  return { found, sleeps, enough: sleeps >= campers.length };
}

export function paceOf(campers: Character[]): number {
  return Math.min(...campers.map((camper) => walkingSpeed(formOf(camper))));
}

export function rangeOf(campers: Character[]): Range {
  return rangeAt(paceOf(campers), rulesetOrDefault());
}

export function tetherOf(character: Character, campers: Character[]): Tether {
  return {
    settlement: settlementOf(ledgerOf(character).standing, rulesetOrDefault()),
    limit: rangeOf(campers).innLimit,
  };
}

export interface Led {
  leader: Character;
  night: Night;
}

/** The nights that others have led with this character along, newest first. */
export function nightsLedFor(character: Character): Led[] {
  const leaders = new Set(groupsOf(character).flatMap((group) => companionsOf(character, group)));
  return [...leaders]
    .flatMap((leader) => ledgerOf(leader).nights.map((night) => ({ leader, night })))
    .filter(({ night }) => memberOf(night, character.id))
    .sort((a, b) => b.night.at - a.night.at);
}

/** Whether a character has had a failed night, their own or a party's, and no fresh start since. */
export function restlessnessOf(character: Character): Standing["restless"] {
  const ledger = ledgerOf(character);
  const shared = nightsLedFor(character).map(({ night }) => restlessAfter(night, character.id, ledger));
  return ledger.standing.restless ?? shared.find(Boolean) ?? null;
}

export function bestAtSurvival(characters: Character[]): Character | undefined {
  const bonusOf = (character: Character): number => survivalOf(formOf(character))?.bonus ?? -Infinity;
  return characters.toSorted((a, b) => bonusOf(b) - bonusOf(a) || 0)[0];
}

export function possibleLeaders(group: Group): Character[] {
  return charactersIn(group).filter((member) => member.isOwner && readableLedgerOf(member));
}

/** Whoever is already leading the party's night, or else the user's best at Survival. */
export function leaderFor(group: Group): Character {
  const own = possibleLeaders(group);
  const leading = own.find((member) =>
    ledgerOf(member).nights.some((night) => night.request.group === group.id && isOpen(night)),
  );
  return leading ?? bestAtSurvival(own) ?? refuse("NoOwnMember", { name: group.name });
}
