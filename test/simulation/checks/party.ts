// A party is in one place and does one thing at a time, and each member gets each of its rests once.
import assert from "node:assert/strict";
import type { Source } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { PARTY } from "../../../sandbox/seed/world.ts";
import { isOpen, lastStep, type Episode } from "../../../src/engine/episode/episode.rules.ts";
import { hasResult } from "../../../src/engine/party/share.rules.ts";
import { isRestOrLeg } from "../../../src/engine/record/record.rules.ts";
import { kindRulesOf } from "../../../src/engine/rulebook.rules.ts";
import { RULEBOOK } from "../../../src/features/index.ts";
import { actorIn, episodeIn, eventsIn, reaching, type Write } from "../log.ts";
import type { Check } from "../play-history.ts";
import { BEAST, rulesFor } from "../setup.ts";
import { sheetOf } from "../sheet.ts";
import type { Simulation } from "../simulation.ts";

const LEAST_FIRST = ["none", "short", "long"];

/** An episode as its leader's record last had it, which may be just before the leader was deleted. */
interface Played {
  episode: Episode;
  /** The leader first. */
  members: string[];
  opening: Write;
  /** The write in which it came to a rest. */
  resting?: Write | undefined;
}

/** Keeps `played` up to date with a write. It is in the order in which the server opened the episodes. */
function follow(played: Map<string, Played>, write: Write): void {
  for (const { character, after } of write.changes) {
    for (const episode of after.episodes.filter(({ request }) => !request.leader && request.kind !== "sheet")) {
      const { opening = write, resting = episode.progress.gives && write } = played.get(episode.id) ?? {};
      const members = [character, ...(episode.request.members ?? []).map(({ id }) => id)];
      played.set(episode.id, { episode, members, opening, resting });
    }
  }
}

/** The actor that has a character's hit points: their wild shape, if they are in one. */
function currentShape(world: WorldData, character: string): Source {
  const isShape = ({ flags }: Source) => flags?.dnd5e?.originalActor === character && flags.dnd5e.isPolymorphed;
  return world.Actor.findLast(isShape) ?? (actorIn(world, character) as Source);
}

/** Where a tab that has missed nothing shows each character, by id. */
function placesShown(simulation: Simulation): Map<string, string> {
  const [seat] = simulation.upToDate;
  const characters = seat ? simulation.names.flatMap((name) => simulation.character(seat, name) ?? []) : [];
  return new Map(
    characters.map((character) => {
      const { settlement, miles } = simulation.module(seat).standingOf(character);
      return [character.id, `${miles} miles from ${settlement ?? rulesFor(simulation.setup).homeSettlement}`];
    }),
  );
}

/** Characters are together if the last thing that each of them did, apart from a short rest alone, is the same. */
const togetherInOnePlace: Check = (simulation) => {
  const played = new Map<string, Played>();
  const endOf = (character: string, { id }: Episode) =>
    lastStep(episodeIn(simulation.log.record(character), id)?.steps ?? [], "end");
  const isInGroup = (character: string, writes: number) =>
    JSON.stringify(actorIn(simulation.log.world(writes), idOf(PARTY))?.system).includes(character);
  /** A GM took them out of the group just before the request that lists them was stored, so it must not move them. */
  const hadJustLeft = (character: string, { opening }: Played) =>
    isInGroup(character, opening.heard) && !isInGroup(character, opening.index);
  /** Someone who leads a request from elsewhere has come to the party, and stays if that request is withdrawn. */
  const hasJoinedSince = (character: string, { opening }: Played) =>
    [...played.values()].some(
      (later) =>
        later.opening.index > opening.index &&
        later.members[0] === character &&
        later.episode.request.joiners?.some(({ id }) => id === character),
    );
  const lastOf = (character: string): Played | undefined =>
    [...played.values()].findLast(({ episode, members }) => {
      const { placeless, isLeg } = kindRulesOf(RULEBOOK, episode);
      const isMove = !placeless || episode.request.kind === "correction";
      const isUndone = isLeg && (episode.undoneForAll ?? episode.undo);
      const isOn = isOpen(episode) && (episode.progress.rolled ?? !members.some((id) => endOf(id, episode)?.forAll));
      return members.includes(character) && isMove && !isUndone && (isOn || hasResult(episode));
    });
  return {
    onWrite: (write) => follow(played, write),
    onIdle() {
      const placesByEpisode = new Map<Played, string>();
      for (const [character, place] of placesShown(simulation)) {
        const last = lastOf(character);
        if (!last || endOf(character, last.episode)?.cause === "wentOn") continue;
        if (hadJustLeft(character, last) || hasJoinedSince(character, last)) continue;
        // A request to end a quest moves nobody while it waits, and a leg is undone for one member after another.
        if (!isRestOrLeg(RULEBOOK, last.episode) && isOpen(last.episode)) continue;
        const other = placesByEpisode.get(last) ?? place;
        assert.equal(place, other, `one place: after ${last.episode.id}, one is ${place} and another ${other}`);
        placesByEpisode.set(last, place);
      }
    },
  };
};

/** Only a leg or a night's search takes anyone to a new place. Otherwise they stay, or join someone else. */
const nobodyMovesUnasked: Check = (simulation) => {
  const visited = new Set(placesShown(simulation).values());
  let mayHaveMoved = false;
  return {
    onWrite({ changes }) {
      const touched = changes.flatMap(({ after, entries }) => entries.map(({ episode }) => episodeIn(after, episode)));
      const moving = ["travel", "campsite", "correction", "rename"];
      const isPartys = ({ request, steps }: Episode) =>
        request.leader ? lastStep(steps, "end")?.forAll : moving.includes(request.kind);
      mayHaveMoved ||= touched.some((episode) => episode && isPartys(episode));
    },
    onIdle() {
      const places = placesShown(simulation);
      if (places.size === 0) return;
      for (const [character, place] of places) {
        assert(mayHaveMoved || visited.has(place), `moved unasked: ${character} is ${place}`);
        visited.add(place);
      }
      mayHaveMoved = false;
    },
  };
};

/** A leg of no miles has its result at once, so its leader withdraws it by undoing it. */
function isTakenBack({ request, undoneForAll }: Episode): boolean {
  return request.kind === "travel" && request.miles === 0 && undoneForAll === true;
}

/** Of two members who ask at the same moment, only one leads the party anywhere. */
const oneThingAtATime: Check = () => {
  const played = new Map<string, Played>();
  return {
    onWrite: (write) => follow(played, write),
    onEnd() {
      const done = [...played.values()].filter(
        ({ episode, members }) =>
          members.length > 1 && isRestOrLeg(RULEBOOK, episode) && hasResult(episode) && !isTakenBack(episode),
      );
      for (const [index, later] of done.entries()) {
        const crossed = done
          .slice(0, index)
          .find(({ opening, members }) => opening.index >= later.opening.heard && members.includes(later.members[0]));
        assert(!crossed, `two at once: the party did both ${crossed?.episode.id} and ${later.episode.id}`);
      }
    },
  };
};

const eachMemberGetsEachRestOnce: Check = ({ log }) => {
  const played = new Map<string, Played>();
  /** By character and episode. */
  const [taken, answered] = [new Set<string>(), new Set<string>()];

  function checkShare(write: Write, character: string, { id, rest, steps, recovery }: Episode): void {
    const { episode, members = [], resting } = played.get(id) ?? {};
    const isOffered = LEAST_FIRST.indexOf(rest?.length ?? "") <= LEAST_FIRST.indexOf(episode?.progress.gives ?? "");
    assert(resting && members.includes(character) && isOffered, `extra rest: the party gave none in ${id}`);
    if (rest?.length !== "long") return;
    const then = sheetOf(currentShape(log.world(resting.heard), character));
    const healed = actorIn(log.world(write.heard), recovery?.actor.replace("Actor.", "") ?? character);
    const now = sheetOf(healed ?? currentShape(log.world(write.heard), character));
    const unhealed = lastStep(steps, "caughtUp")?.unhealed ?? 0;
    assert(unhealed >= then.hitPoints - now.hitPoints, `saved rest: write ${write.index} heals later wounds`);
  }

  return {
    onWrite(write) {
      follow(played, write);
      for (const change of write.changes) {
        const { character, after, entries } = change;
        for (const { episode: id } of entries.filter(({ episode }) => played.has(episode ?? ""))) {
          const events = eventsIn(change, id);
          if (events.some(({ type }) => type === "putBack")) taken.delete(character + id);
          const rest = events.find((event) => event.type === "rested");
          if (!rest) continue;
          // dnd5e's short rest button cannot wait for a lease, so two tabs can both write. One counts, and the GM is told.
          const isShownToGM = rest.length === "short" && episodeIn(after, id)?.conflicts;
          assert(!taken.has(character + id) || isShownToGM, `doubled rest: write ${write.index} repeats ${id}`);
          taken.add(character + id);
        }
        for (const share of reaching("rested", change)) if (share.request.leader) checkShare(write, character, share);
        for (const { id } of after.episodes.filter((episode) => !isOpen(episode))) answered.add(character + id);
      }
    },
    onEnd() {
      for (const { episode, members } of played.values()) {
        if (!episode.progress.gives || episode.undoneForAll) continue;
        const carried = episode.request.members?.filter((member) => member.carried).map(({ id }) => id) ?? [];
        for (const member of members.filter((id) => log.record(id) && !carried.includes(id))) {
          assert(answered.has(member + episode.id), `lost rest: ${member} was never offered ${episode.id}`);
        }
      }
    },
  };
};

/** A beast has no record, only the serial of the last of the party's rests that it took. */
const beastRestsOnce: Check = ({ log }) => {
  const serialIn = (beast: Source | undefined) =>
    Number(beast?.flags?.["make-camp"]?.rested?.[idOf(PARTY)]?.serial ?? 0);
  const played = new Map<string, Played>();
  return {
    onWrite(write) {
      follow(played, write);
      const serial = serialIn(write.operations.flatMap(({ data }) => data).find(({ _id }) => _id === idOf(BEAST)));
      if (serial === 0) return;
      const isPartys = [...played.values()].some(({ episode }) => episode.serial === serial && episode.progress.gives);
      const isNew = serial > serialIn(actorIn(log.world(write.heard), idOf(BEAST)));
      assert(isPartys && isNew, `extra rest: for the beast, in write ${write.index}`);
    },
  };
};

export const PARTY_CHECKS = [
  togetherInOnePlace,
  nobodyMovesUnasked,
  oneThingAtATime,
  eachMemberGetsEachRestOnce,
  beastRestsOnce,
];
