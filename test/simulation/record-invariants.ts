import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { awaitsReview, isOpen, type Episode, type Step } from "../../src/engine/episode/episode.rules.ts";
import { episodeIn, type Chronicle } from "./chronicle.ts";
import { settingIn } from "./witness.ts";

// Nothing that a player or a GM has been shown goes away again.

/** No history here is long enough for a night to grow old. */
export function noEpisodeVanishes({ turns }: Chronicle): void {
  const wentAhead = new Set<string>();
  for (const { fact, character, before, after } of turns) {
    for (const episode of before.episodes.filter(({ id }) => !episodeIn(after, id))) {
      const isNight = episode.rest?.length === "long" || episode.progress.outcome === "gaveUp";
      // A rest from the sheet that came too late is taken back whole by its sender.
      const isTakenBack = episode.request.kind === "sheet" && episode.request.stages !== undefined;
      const isWanted = isNight || isOpen(episode) || awaitsReview(episode);
      assert(isTakenBack || !isWanted, `nothing vanishes: write ${fact.index} drops ${episode.id}`);
    }
    for (const { id, progress } of before.episodes)
      if (progress.approval === "unreviewed") wentAhead.add(character + id);
    for (const episode of after.episodes.filter(({ id }) => wentAhead.has(character + id))) {
      const { approval, approver } = episode.progress;
      // A leg can go on to ask about a settlement, which puts all of it before a GM.
      const isBeforeGM = approval === "unreviewed" || (approval === "waiting" && isOpen(episode)) || approver;
      assert(isBeforeGM, `nothing vanishes: write ${fact.index} hides ${episode.id} from review`);
    }
  }
}

export function everyDenialStays(chronicle: Chronicle): void {
  const end = chronicle.worldAt();
  for (const { character, entries, fact } of chronicle.turns) {
    for (const { episode: id, events = [] } of entries) {
      if (!events.some((event) => event.type === "steps" && event.steps.some(({ type }) => type === "deny"))) continue;
      const episode = episodeIn(chronicle.record(end, character), id);
      const shown = episode?.progress.outcome === "denied" || episode?.conflicts?.some(({ type }) => type === "denial");
      assert(!episode || shown, `denials stay: that of write ${fact.index} is nowhere to be seen`);
    }
  }
}

/** The history ends with everyone taking what they are owed, so each companion has an answer to each night. */
export function noShareIsLost(chronicle: Chronicle): void {
  const answered = new Set(chronicle.turns.flatMap(({ character, after }) => closedIn(character, after.episodes)));
  const end = chronicle.worldAt();
  const led = chronicle.turns.flatMap(({ after }) => after.episodes.filter(({ request }) => request.members));
  // Each as it was last seen, which may be just before its leader was deleted.
  for (const { id, request, progress } of new Map(led.map((episode) => [episode.id, episode])).values()) {
    const companions = progress.gives ? (request.members ?? []) : [];
    for (const { id: companion } of companions.filter((member) => chronicle.record(end, member.id))) {
      assert(answered.has(`${companion}/${id}`), `no share is lost: ${companion} never got ${id}`);
    }
  }
}

function closedIn(character: string, episodes: Episode[]): string[] {
  return episodes.flatMap((episode) => (isOpen(episode) ? [] : `${character}/${episode.id}`));
}

function diceIn(episode: Episode | undefined): Step[] {
  return episode?.steps.filter((step) => "die" in step || "d20" in step) ?? [];
}

/** A die that has been stored was really rolled. Only a tab that never heard of it can replace it, and the GM is told. */
export function diceStand({ turns }: Chronicle, rolled: { faces: number; result: number }[]): void {
  const unused = [...rolled];
  for (const { fact, before, after } of turns) {
    for (const episode of after.episodes) {
      const [stood, dice] = [diceIn(episodeIn(before, episode.id)), diceIn(episode)];
      const stands = stood.every((step, index) => step === dice[index] || isDeepStrictEqual(step, dice[index]));
      const isShown = fact.missed.length > 0 && episode.conflicts !== undefined;
      assert(stands || isShown, `dice stand: write ${fact.index} replaces one of ${episode.id}`);
      // One that has only moved to a later place was counted when it was stored.
      const isNew = (step: Step) => stands || !stood.some((other) => isDeepStrictEqual(other, step));
      for (const step of dice.slice(stood.length).filter(isNew)) {
        const shows = "d20" in step ? step.d20 : "die" in step && step.die;
        const index = unused.findIndex(({ result }) => result === shows);
        assert(index >= 0, `dice stand: ${episode.id} holds a ${step.type} that nobody rolled`);
        unused.splice(index, 1);
      }
    }
  }
}

/** The clock is only ever set to the end of some episode, and once the table is calm it has not gone back. */
export function clockOnlyAdvances(chronicle: Chronicle): void {
  const times = chronicle.witness.calms.map(({ writes }) => Number(settingIn(chronicle.worldAt(writes), "core.time")));
  assert.deepEqual(
    times,
    times.toSorted((a, b) => a - b),
    "the clock: it went back",
  );
  const ends = chronicle.turns.flatMap(({ after }) =>
    after.episodes.map(({ request: { begins = 0, lasts = 0 } }) => begins + lasts),
  );
  assert((times.at(-1) ?? 0) <= Math.max(times[0] ?? 0, ...ends), "the clock: it is past the end of every episode");
}
