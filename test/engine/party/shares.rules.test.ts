import { describe, expect, it } from "vitest";
import * as shares from "../../../src/engine/party/share.rules.ts";
import { RULEBOOK } from "../../../src/features/index.ts";
import {
  ask,
  campsite,
  Character,
  DISTURBED,
  DRY,
  END,
  finishes,
  FOUND,
  nightOf,
  NOT_FOUND,
  POOR_NIGHT,
  QUIET,
  rests,
  travelOn,
  WET,
} from "../../support/episodes.ts";

const BRAM = { id: "bram" };
const together = campsite({ members: [BRAM] });
const led = (episode) => ({ leader: "leytra", episode });

const isShareable = shares.hasResult;
const isOwedTo = (id, record, episode) =>
  shares.isOwedTo(
    id,
    record,
    episode,
    record.episodes.find((own) => own.id === episode.id),
  );
const shareEntry = (book, led, user) => ({ episode: led.episode.id, events: [shares.shareOpening(book, led, user)] });
const standingWith = (book, record, backlog) => shares.recordWith(book, record, backlog, "bram").standing;

function takeShare(companion, episode, length) {
  companion.does(shareEntry(RULEBOOK, led(episode), "player"));
  expect(companion.night(episode.id).progress.gives).toBe(length);
  companion.does(rests(episode.id, length), finishes(episode.id));
}

describe("a companion's share", () => {
  it.each([
    ["waits for a GM", nightOf(ask("free", { approval: "waiting" }))],
    ["is being disturbed", nightOf(together, FOUND, DRY, DISTURBED)],
    ["was withdrawn", nightOf(together, END)],
  ])("is nothing of a night that %s", (_name, night) => {
    expect(isShareable(night)).toBe(false);
  });

  it("of a night that was given up holds no rest", () => {
    const bram = new Character();
    bram.does(shareEntry(RULEBOOK, led(nightOf(together, NOT_FOUND, DRY, END)), "player"));
    expect(bram.night("night").progress).toMatchObject({ gives: undefined, outcome: "gaveUp" });
  });

  it("outlasts the leader's own rest, and includes the miles walked", () => {
    const [leytra, bram] = [new Character(), new Character({ shortRests: 2 })];
    const id = leytra.rests("long", together, NOT_FOUND, DRY, travelOn({ miles: 2 }), FOUND, QUIET);
    takeShare(bram, leytra.night(id), "long");
    expect(bram.standing).toMatchObject({ shortRests: 0, miles: 2 });
  });

  it("is still a short rest when the leader is at the limit", () => {
    const bram = new Character();
    takeShare(bram, nightOf(together, ...POOR_NIGHT, { type: "forgo" }), "short");
    expect(bram.standing.shortRests).toBe(1);
  });

  it.each([
    [ask("free"), { freeRestUsed: true }],
    [ask("inn", { settlement: "Burle" }), { freeRestUsed: false, settlement: "Burle" }],
  ])("of a rest by way of $kind goes on their own record", (request, standing) => {
    const bram = new Character();
    takeShare(bram, nightOf(request), "long");
    expect(bram.standing).toMatchObject(standing);
  });

  it("from format 1, which noted their count of rests, is gone once they have rested since", () => {
    const bram = new Character();
    const night = nightOf(campsite({ members: [{ ...BRAM, rests: 0 }] }), FOUND, DRY, QUIET);
    expect(isOwedTo("bram", bram.record, night)).toBe(true);
    bram.rests("short", ask("short"));
    expect(isOwedTo("bram", bram.record, night)).toBe(false);
  });
});

describe("a change of leader", () => {
  const givenUp = nightOf(together, FOUND, WET, END);

  it.each([
    ["given up", givenUp, { weather: [{ terrain: "swamp", wet: true }] }],
    ["slept badly", nightOf(together, ...POOR_NIGHT), {}],
  ])("is no free second try after a night %s", (_name, night, mustMoveOn) => {
    expect(standingWith(RULEBOOK, new Character().record, [led(night)]).mustMoveOn).toEqual(mustMoveOn);
  });

  it.each([
    ["the night was withdrawn", nightOf(together, END)],
    ["the night gave a long rest", nightOf(together, FOUND, DRY, QUIET)],
  ])("costs nothing if %s", (_name, night) => {
    expect(standingWith(RULEBOOK, new Character().record, [led(night)]).mustMoveOn).toBeNull();
  });

  it("costs nothing if they were not there", () => {
    const { record } = new Character();
    expect(["bram", "cora"].map((id) => isOwedTo(id, record, givenUp))).toEqual([true, false]);
  });

  it("costs nothing once they have made a fresh start", () => {
    const bram = new Character();
    bram.does(shareEntry(RULEBOOK, led(givenUp), "player"));
    expect(bram.standing.mustMoveOn).not.toBeNull();
    bram.walks("back", 1);
    expect([bram.standing.mustMoveOn, isOwedTo("bram", bram.record, givenUp)]).toEqual([null, false]);
  });
});
