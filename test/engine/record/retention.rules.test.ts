import { describe, expect, it } from "vitest";
import { readJournal } from "../../../src/engine/record/journal.rules.ts";
import { findEpisode } from "../../../src/engine/record/record.rules.ts";
import { expired, MOST_EPISODES } from "../../../src/engine/record/retention.rules.ts";
import { RULEBOOK } from "../../../src/features/index.ts";
import {
  ask,
  campsite,
  carryOn,
  change,
  DISTURBED,
  draw,
  DRY,
  END,
  entry,
  FOUND,
  leg,
  MET_NOTHING,
  nightOf,
  QUIET,
} from "../../support/episodes.ts";
import { Actor, HOME } from "./stored-actor.ts";

describe("history", () => {
  const ids = ({ record }) => record.episodes.map(({ id }) => id);
  const sleeps = (actor, more?) => actor.plays(campsite(more), [FOUND, DRY, QUIET], "long");
  const times = (length, act) => Array.from({ length }, act);

  it("keeps the latest 30 nights, and drops the oldest", () => {
    const actor = new Actor();
    const taken = times(60, () => sleeps(actor));
    expect(ids(actor).slice(-30)).toEqual(taken.slice(-30));
    expect(ids(actor).length).toBeLessThanOrEqual(36);
    expect(actor.record.standing.rests).toBe(60);
  });

  it("stays within 48 kB however wordy the nights are, and keeps an open request", () => {
    const actor = new Actor();
    const waiting = actor.plays(ask("quest", { quest: "The Bell", approval: "waiting" }), []);
    const scene = { ...draw("wakes"), text: "Owls. ".repeat(80) };
    for (let night = 0; night < 80; night++) {
      actor.plays(campsite(), [FOUND, DRY, DISTURBED, scene, carryOn()], "long");
      expect(JSON.stringify(actor.flags).length).toBeLessThanOrEqual(48_000);
    }
    expect(ids(actor)).toContain(waiting);
  });

  it("lets no travel, short rests or withdrawn requests crowd out a night", () => {
    const actor = new Actor();
    const taken = times(2, () => sleeps(actor));
    for (let day = 0; day < 40; day++) {
      actor.plays(leg("back", 1), [MET_NOTHING]);
      actor.shortRest();
      actor.plays(campsite(), [END]);
    }
    expect(ids(actor).slice(0, 2)).toEqual(taken);
  });

  it("keeps every unreviewed night, until a GM has seen it", () => {
    const actor = new Actor();
    const taken = times(45, () => sleeps(actor, { approval: "unreviewed" }));
    expect(ids(actor)).toEqual(taken);
    actor.write(entry(taken[0], { type: "review", gm: "gm" }));
    times(3, () => actor.shortRest());
    expect(ids(actor).slice(0, 44)).toEqual(taken.slice(1));
  });

  it("keeps every day of the current quest and of the last, and lets the one before go", () => {
    const actor = new Actor();
    const [, last, current] = ["First", "Last", "Current"].map((quest) => {
      actor.write(change({ type: "endQuest" }), change({ type: "startQuest", quest }));
      return times(35, () => [actor.plays(leg("back", 1), [MET_NOTHING]), sleeps(actor)]).flat();
    });
    expect(ids(actor)).toEqual([...last, ...current]);
  });

  it("counts what goes at its bound", () => {
    const unreviewed = nightOf(ask("quest", { quest: "The Bell", approval: "unreviewed" }));
    const episodes = times(MOST_EPISODES + 3, (_, serial) => ({ ...unreviewed, serial }));
    const never = () => false;
    const gone = expired(RULEBOOK, { ...new Actor().record, episodes, lost: 2 }, never, never);
    expect([gone.episodes.map(({ serial }) => serial), gone.lost]).toEqual([[0, 1, 2], 5]);
  });

  it("reads a finished night as it was, when a stage has since been given another need", () => {
    const actor = new Actor();
    const id = sleeps(actor, { members: [{ id: "bram" }] });
    sleeps(actor);
    times(2, () => actor.shortRest());
    const stages = RULEBOOK.stages.map((stage) => ({ ...stage, need: () => "somethingNew" }));
    const { record } = readJournal({ ...RULEBOOK, stages }, actor.flags, HOME);
    expect(findEpisode(record, id).progress).toMatchObject({ need: "nothing", gives: "long", outcome: "long" });
  });

  it("plays an open night by the stages that it began with, when one has since been added", () => {
    const actor = new Actor();
    const id = actor.plays(campsite(), [FOUND, DRY, QUIET]);
    const stages = [{ id: "prayers", need: () => "prayers" }, ...RULEBOOK.stages];
    const { record } = readJournal({ ...RULEBOOK, stages }, actor.flags, HOME);
    expect(findEpisode(record, id).progress).toMatchObject({ need: "rest", gives: "long" });
  });
});
