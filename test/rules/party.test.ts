import { describe, expect, it } from "vitest";
import { hasRestedSince, restlessAfter, shareOf } from "../../src/rules/party";
import {
  ask,
  campsite,
  Character,
  DISTURBED,
  DRY,
  END,
  FOUND,
  nightOf,
  NOT_FOUND,
  POOR_NIGHT,
  QUIET,
  SALTMARSH,
  travelOn,
  WET,
} from "./nights";

const BRAM = { id: "bram", rests: 0, starts: 0 };
const together = campsite({ members: [BRAM] });
const share = (night) => shareOf(night, "leytra", SALTMARSH);

describe("a companion's share", () => {
  it.each([
    ["waits for a GM", nightOf(ask("free", { approval: "waiting" }))],
    ["is being disturbed", nightOf(together, FOUND, DRY, DISTURBED)],
    ["was given up", nightOf(together, NOT_FOUND, DRY, END)],
  ])("is nothing of a night that %s", (_name, night) => {
    expect(share(night)).toBeUndefined();
  });

  it("outlasts the leader's own rest, and includes the miles walked", () => {
    const [leytra, bram] = [new Character(), new Character({ shortRests: 2 })];
    const id = leytra.rests("long", together, NOT_FOUND, DRY, travelOn({ miles: 2 }), FOUND, QUIET);
    const request = share(leytra.night(id));
    bram.rests(request.gives, request);
    expect(bram.standing).toMatchObject({ shortRests: 0, miles: 2 });
  });

  it("is still a short rest when the leader is at the limit", () => {
    expect(share(nightOf(together, ...POOR_NIGHT, { type: "forgo" })).gives).toBe("short");
  });

  it.each([
    [ask("free"), { freeRestUsed: true }],
    [ask("inn", { settlement: "Burle" }), { freeRestUsed: false, settlement: "Burle" }],
  ])("of a rest by way of $way goes on their own record", (request, standing) => {
    const bram = new Character();
    bram.rests("long", share(nightOf(request)));
    expect(bram.standing).toMatchObject(standing);
  });

  it("is gone once they have rested since", () => {
    const bram = new Character();
    expect(hasRestedSince(BRAM, bram.standing)).toBe(false);
    bram.rests("short", ask("short"));
    expect(hasRestedSince(BRAM, bram.standing)).toBe(true);
  });
});

describe("a change of leader", () => {
  const givenUp = nightOf(together, FOUND, WET, END);

  it.each([
    ["given up", givenUp, { weather: { terrain: "swamp", wet: true } }],
    ["slept badly", nightOf(together, ...POOR_NIGHT), {}],
  ])("is no free second try after a night %s", (_name, night, restless) => {
    expect(restlessAfter(night, "bram", new Character().ledger)).toEqual(restless);
  });

  it.each([
    ["the night was withdrawn", nightOf(together, END), "bram", {}],
    ["the night gave a long rest", nightOf(together, FOUND, DRY, QUIET), "bram", {}],
    ["they were not there", givenUp, "cora", {}],
    ["they have made a fresh start", givenUp, "bram", { starts: 1 }],
  ])("costs nothing if %s", (_name, night, id, standing) => {
    expect(restlessAfter(night, id, new Character(standing).ledger)).toBeNull();
  });
});
