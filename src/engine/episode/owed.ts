import { playerCharacters } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { ownFlags } from "../../platform/foundry/flags";
import { allGroups, charactersIn } from "../../platform/dnd5e/groups";
import { rulebook } from "../installed";
import { openEpisode, REST_LANE } from "../record/record.rules";
import type { Standing } from "../record/standing.rules";
import { readableRecordOf, recordOf } from "../record/store";
import { bequests } from "./bequests";
import { isOwedToAnyone } from "./companions";
import type { Episode } from "./episode.rules";
import { holdsRest, isOwedTo, standingWith, type Led } from "./share.rules";

// What a party did while a companion was away is read from where it was played, until they take it.

/** For each character's id, who may have led them: anyone whose record names them, or who is in a group with them. */
function companyByCharacter(): Map<string, Set<Character>> {
  const company = new Map<string, Set<Character>>();
  const note = (id: string, leader: Character): unknown => company.set(id, (company.get(id) ?? new Set()).add(leader));
  for (const leader of playerCharacters()) for (const id in ownFlags(leader)?.companions) note(id, leader);
  for (const members of allGroups().map(charactersIn))
    for (const { id } of members) for (const leader of members) note(id, leader);
  return company;
}

/** What others have led with this character along, and the character has yet to take or stay out of. Oldest first. */
export function owedTo(character: Character, company = companyByCharacter(), left = bequests()): Led[] {
  const record = recordOf(character);
  return [...(company.get(character.id) ?? [])]
    .flatMap((leader) => (readableRecordOf(leader)?.episodes ?? []).map((episode) => ({ leader: leader.id, episode })))
    .concat(left)
    .filter(({ episode }) => isOwedTo(character.id, record, episode))
    .sort((a, b) => a.episode.serial - b.episode.serial);
}

/** Where a character stands, counting what the party did for them. */
export function standingOf(character: Character): Standing {
  return standingWith(rulebook(), recordOf(character), owedTo(character));
}

/** As `standingOf`, but the world's actors are looked through once for all of them. */
export function standingsOf(characters: Character[]): Map<Character, Standing> {
  const [company, left] = [companyByCharacter(), bequests()];
  return new Map(
    characters.map((each) => [each, standingWith(rulebook(), recordOf(each), owedTo(each, company, left))]),
  );
}

/** Whether retention must keep an episode, because a share of it, or an earlier share, has yet to be taken. */
export function isStillOwed(character: Character, episode: Episode): boolean {
  if (!episode.request.leader) return isOwedToAnyone(episode);
  // Dropping a share raises `forgotten`, which would write off every earlier share too.
  return owedTo(character).some((led) => led.episode.serial <= episode.serial);
}

/** The rests that a character would give up by going on: one of their own that is open, and the party's. */
export function restsAtStake(character: Character): Led[] {
  const own = openEpisode(rulebook(), recordOf(character), REST_LANE);
  // A request that waits for a GM has nothing to lose yet, and may wait for days.
  const playing = own && !own.request.leader && own.progress.need !== "approval";
  const shared = owedTo(character).filter(({ episode }) => holdsRest(rulebook(), episode));
  return [...(playing ? [{ leader: character.id, episode: own }] : []), ...shared];
}
