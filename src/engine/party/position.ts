import type { Character } from "../../platform/dnd5e/documents";
import { findGroup, groupsHolding } from "../../platform/dnd5e/groups";
import { cached } from "../../platform/foundry/cache";
import { isOpen, isShared, lastStep, tookPlace, type Asked, type Episode } from "../episode/episode.rules";
import { asLed } from "../episode/snapshot";
import { kindOf, rulebook } from "../installed";
import { nextSerial } from "../record/record.rules";
import { afterChanges, newStanding, picked, type Standing } from "../record/standing.rules";
import { recordOf } from "../record/store";
import { rulesetOrDefault } from "../ruleset/settings";
import type { Party } from "../seams";
import { fullRecordOf, owedTo, standingOf } from "./owed";
import { hasResult, recordWith } from "./share.rules";
import { isPlausibleSerial } from "./trust";

// Where a party is. Whoever leads, it is where its last episode left it, and everyone who comes along joins it there.

export function everyoneIn({ leader, companions }: Party): Character[] {
  return [leader, ...companions];
}

/** With the dead whom the party carries. */
function membersOf(party: Party): Character[] {
  return [...everyoneIn(party), ...(party.carried ?? [])];
}

/** The last episode that put a character somewhere, with a party or alone. */
export const lastMoveOf = cached("actors", (character: Character): Episode | undefined =>
  fullRecordOf(character).episodes.findLast((episode) => {
    const { placeless, isLeg } = kindOf(episode);
    const isVoid = !isOpen(episode) && !tookPlace(episode) && !episode.rest && !episode.request.leader;
    const isMove = !placeless || episode.request.kind === "correction";
    return isMove && !isVoid && !episode.copied && !(isLeg && episode.undo);
  }),
);

/** Whether an episode was this party's, and not that of another group which one member is also in. */
function isOfParty(episode: Episode, members: readonly Character[]): boolean {
  if (!isShared(episode) && !episode.request.group) return false;
  const group = findGroup(asLed(episode).request.group);
  return !group || members.filter((member) => groupsHolding(member).includes(group)).length > members.length / 2;
}

export function placeKeyOf(standing: Standing): string {
  return rulebook()
    .standing.map((part) => part.placeKey?.(standing, rulesetOrDefault()))
    .join();
}

/** A member who is still where the party's last episode left it. */
export function anchorOf(members: readonly Character[]): Character | undefined {
  const serialOf = (member: Character): number => {
    const { serial = 0, steps = [] } = lastMoveOf(member) ?? {};
    // Someone who left an episode before its end comes after those who played it out.
    return lastStep(steps, "end")?.cause === "wentOn" ? serial - 0.5 : serial;
  };
  return members
    .toSorted((a, b) => serialOf(b) - serialOf(a))
    .find((member) => {
      const move = lastMoveOf(member);
      return move && isOfParty(move, members);
    });
}

export function hasBeenInParty(character: Character): boolean {
  return fullRecordOf(character).episodes.some((episode) => isShared(episode) || episode.request.group);
}

/** The fields in which a member may differ from the party, of the parts whose first such field passes the test. */
function fieldsWhere(differs: (key: keyof Standing) => boolean): (keyof Standing)[] {
  return rulebook().standing.flatMap(({ mayDiffer = [] }) => (mayDiffer[0] && differs(mayDiffer[0]) ? mayDiffer : []));
}

/** The anchor's standing. If the anchor is on a quest of their own, the party's episode supplies the party's. */
function standingAtAnchor(anchor: Character): Standing {
  const [own, move] = [standingOf(anchor), lastMoveOf(anchor)];
  const episode = move && asLed(move);
  if (!episode?.request.start) return own;
  const fresh = {
    standing: joined(newStanding(rulebook()), episode.request.start),
    episodes: [],
    forgotten: 0,
    lost: 0,
  };
  const { standing } = recordWith(rulebook(), fresh, hasResult(episode) ? [{ leader: anchor.id, episode }] : [], "");
  return {
    ...own,
    ...picked(
      standing,
      fieldsWhere((key) => own[key] !== standing[key]),
    ),
  };
}

/** With no episode to go by, a party is where most of its old members are. Of equals, the one who moved last decides. */
function standingOfMost(members: readonly Character[]): Standing {
  const veterans = members.some(hasBeenInParty) ? members.filter(hasBeenInParty) : members;
  const standings = veterans.toSorted((a, b) => (lastMoveOf(a)?.at ?? 0) - (lastMoveOf(b)?.at ?? 0)).map(standingOf);
  const keys = standings.map(placeKeyOf);
  const counts = keys.map((key) => keys.filter((other) => other === key).length);
  const fresh = newStanding(rulebook());
  const chosen = standings[counts.lastIndexOf(Math.max(...counts))] ?? fresh;
  const own = fieldsWhere((key) => standings.filter((other) => other[key] === chosen[key]).length < 2);
  return { ...chosen, ...picked(fresh, own) };
}

interface Meeting {
  /** What every member takes on. `undefined` for a character who is alone. */
  start: Partial<Standing> | undefined;
  /** The party's own place, quest and knowledge. */
  standing: Standing;
}

const meetingOf = cached(
  "actors",
  (members: readonly Character[]): Meeting => {
    const [lone, other] = members;
    if (lone && !other) return { start: undefined, standing: standingOf(lone) };
    const anchor = anchorOf(members);
    const party = anchor ? standingAtAnchor(anchor) : standingOfMost(members);
    const standings = members.map(standingOf);
    const start = Object.assign(
      {},
      ...rulebook().standing.map((part) => part.shared?.(party, standings)),
    ) as Partial<Standing>;
    return { start, standing: joined(party, start) };
  },
  (members) => members.map(({ id }) => id).join(),
);

function joined(standing: Standing, values: Partial<Standing> | undefined): Standing {
  return values ? afterChanges(rulebook(), standing, [{ type: "join", values }]) : standing;
}

/** The place, quest, settlements and roads of some characters who go together. */
export function standingOfAll(members: readonly Character[]): Standing {
  return meetingOf(members).standing;
}

export function partyStanding(party: Party): Standing {
  return standingOfAll(membersOf(party));
}

/** One member's standing once they are where the party is. Their counts, free rest and closed inns stay their own. */
export function standingAmong(members: readonly Character[], member: Character): Standing {
  return joined(standingOf(member), meetingOf(members).start);
}

export function standingIn(party: Party, member: Character): Standing {
  return standingAmong(membersOf(party), member);
}

/** The members who are not where the party is. */
export function membersElsewhere(party: Party): Character[] {
  const place = placeKeyOf(partyStanding(party));
  return membersOf(party).filter((member) => placeKeyOf(standingOf(member)) !== place);
}

/** The fields of a request that say where the party starts, and who joins it there. */
export function startOf(party: Party): Pick<Asked, "start" | "joiners"> {
  const members = membersOf(party);
  const elsewhere = membersElsewhere(party);
  const isNewcomer = (member: Character): boolean => !lastMoveOf(member) && anchorOf(members) !== undefined;
  const joiners = members
    .filter((member) => elsewhere.includes(member) || isNewcomer(member))
    .map((member) => ({ id: member.id, jumped: lastMoveOf(member) ? true : undefined }));
  return { start: meetingOf(members).start, joiners: joiners.length > 0 ? joiners : undefined };
}

/** The serial of an episode that these characters begin now: after everything that any of them has been in. */
export function nextSerialFor(first: Character, others: readonly Character[]): number {
  const own = nextSerial(fullRecordOf(first));
  const serials = [first, ...others].flatMap((member) => [
    nextSerial(recordOf(member)),
    (owedTo(member).at(-1)?.episode.serial ?? 0) + 1,
  ]);
  return Math.max(own, ...serials.filter((serial) => isPlausibleSerial(serial, own)));
}
