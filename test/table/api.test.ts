import { describe, expect, it } from "vitest";
import { idOf } from "../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import { WITH_HOME } from "./house-rules.ts";
import {
  api,
  DISTURBED,
  finish,
  isRested,
  ledgerOf,
  listen,
  night,
  POOR,
  QUIET,
  RAINY,
  shortRest,
  shortRests,
  start,
  take,
  usesLeft,
  VERSIONS,
  WITH_APPROVAL,
} from "./steps.ts";

const rest = (seat: Seat, options = {}, who = RANGER) => api(seat).rest(seat.actor(who), { dialog: false, ...options });
const preferring = (wanted: string[]) => (choices: string[]) => wanted.find((choice) => choices.includes(choice));

describe("api.rest", () => {
  it.each(VERSIONS)("resolves to a night's outcome once the rest is in, on Foundry %i", async (foundry) => {
    const { player1 } = await start({ foundry, ...QUIET });
    const result = await finish(rest(player1).then((result) => ({ ...result, rested: player1.character.system })));
    expect(result).toMatchObject({ outcome: "long", disturbed: false, rested: { attributes: { hp: { value: 28 } } } });
    expect(player1.game.messages.has(result.night!)).toBe(true);
  });

  it.each([
    ["free", "long"],
    ["inn", "long"],
    ["short", "short"],
  ])("takes the %s way", async (way, outcome) => {
    const { player1 } = await start({ settings: WITH_HOME });
    expect(await finish(rest(player1, { way }))).toMatchObject({ outcome });
    expect(usesLeft(RANGER, "Second Wind")).toBe(1);
  });

  it.each([
    ["Approve", "long"],
    ["Deny", "denied"],
  ])("waits for a GM to %s", async (verdict, outcome) => {
    const { gm, player1 } = await start({ settings: WITH_APPROVAL });
    const result = rest(player1, { way: "free" });
    await expect(finish(result)).rejects.toThrow("still waiting");
    await gm.click(verdict);
    expect(await finish(result)).toMatchObject({ outcome });
  });

  it("goes on to the search after approval, with `choose` to answer", async () => {
    const table = await start({ ...QUIET, settings: WITH_APPROVAL });
    const result = rest(table.player1, { choose: preferring(["search"]) });
    await table.settle();
    await table.gm.click("Approve");
    expect(await finish(result)).toMatchObject({ outcome: "long" });
  });

  it.each([
    ["end", "gaveUp", [90]],
    ["brokenNone", "none", [90, 1]],
    ["carryOn", "long", [90, 1, 1]],
  ])("follows the choice %s to the outcome %s", async (choice, outcome, d100) => {
    const { player1 } = await start({ d20: [1], d100 });
    const choose = preferring([choice, "stay"]);
    expect(await finish(rest(player1, { terrain: "Mountain", choose }))).toMatchObject({ outcome });
  });

  it("leaves the night to its card when `choose` gives no choice on offer", async () => {
    const { player1 } = await start(DISTURBED);
    const result = rest(player1, { choose: () => "rest" });
    await expect(finish(result)).rejects.toThrow("still waiting");
    expect(isRested(RANGER)).toBe(false);
    await night(player1).click("Carry on");
    expect(await finish(result)).toMatchObject({ outcome: "long", disturbed: true });
  });

  it("takes a population and a shelter spell", async () => {
    const { player1 } = await start(RAINY);
    await finish(rest(player1, { population: "crowded", spell: true }));
    expect(night(player1).text).toMatch(/Forest · Crowded.*The spell keeps it off/);
  });

  it("rests a player's own characters, and leaves the others to their owners", async () => {
    const { player1 } = await start(QUIET);
    expect(await finish(rest(player1, {}, PARTY))).toMatchObject({ companions: { [idOf(CLERIC)]: null } });
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([true, false]);
  });

  it.each([
    ["a list's first", (gm: Seat) => api(gm).rest([gm.actor(CLERIC), gm.actor(RANGER)], { dialog: false })],
    ["the named leader", (gm: Seat) => rest(gm, { leader: gm.actor(CLERIC) }, PARTY)],
  ])("has %s search", async (_, call) => {
    const { gm } = await start(QUIET);
    expect(await finish(call(gm))).toMatchObject({ outcome: "long", companions: { [idOf(RANGER)]: "long" } });
    expect(night(gm).text).toContain("Survival 17");
  });

  it("gives a whole party its short rest or refuses, and never rests the leader alone", async () => {
    const { gm } = await start();
    const { outcome } = await finish(rest(gm, { way: "short" }, PARTY));
    expect([shortRests(RANGER), shortRests(CLERIC)]).toEqual(outcome === "refused" ? [0, 0] : [1, 1]);
  });

  it("holds a GM to the limits, unless they override them", async () => {
    const { gm, player1 } = await start();
    await finish(rest(player1, { way: "free" }));
    expect(await finish(rest(player1, { way: "free", override: true }))).toMatchObject({ outcome: "refused" });
    expect(await finish(rest(gm, { way: "free" }))).toMatchObject({ outcome: "refused" });
    expect(await finish(rest(gm, { way: "free", override: true }))).toMatchObject({ outcome: "long" });
    expect(player1.card("Free long rest").text).toContain("GM override");
  });

  it.each<[string, (seat: Seat) => Promise<unknown>, RegExp]>([
    ["another player's character", (seat) => rest(seat, {}, CLERIC), /do not own Brannoc/],
    ["no character", (seat) => api(seat).rest(null), /character/],
    ["an empty list", (seat) => api(seat).rest([]), /character/],
    ["an unknown terrain", (seat) => rest(seat, { terrain: "moon" }), /no terrain called “moon”/],
    ["a player's deserted place", (seat) => rest(seat, { population: "deserted" }), /deserted/],
    ["a misspelt option", (seat) => rest(seat, { terain: "swamp" }), /“terain”/],
    ["an unknown way", (seat) => rest(seat, { way: "long" }), /“way”/],
    ["an inn that is not discovered", (seat) => rest(seat, { way: "inn" }), /No settlement/],
  ])("refuses %s with a reason, and writes nothing", async (_, call, reason) => {
    const { player1, world } = await start();
    expect(await finish(call(player1))).toEqual({ outcome: "refused", reason: expect.stringMatching(reason) });
    expect(world.writes).toEqual([]);
  });
});

describe("the rest of the API", () => {
  it("opens Camp for a group, and not for another player's character", async () => {
    const { player1 } = await start();
    await finish(api(player1).open(player1.actor(PARTY)));
    expect(player1.windows).toContain(`Camp: ${PARTY}`);
    await expect(finish(api(player1).open(player1.actor(CLERIC)))).rejects.toThrow("do not own");
  });

  it("asks the oracle in public", async () => {
    const { player1, player2 } = await start({ d100: [35] });
    const answer = await finish(api(player1).ask("Is it raining? unlikely"));
    expect(answer).toEqual({ question: "Is it raining?", likelihood: "unlikely", chance: 35, die: 35, yes: true });
    expect(player2.card().text).toContain("Is it raining?");
    await expect(finish(api(player1).ask(""))).rejects.toThrow("Ask a question");
  });

  it("reads a ledger, for an owner only", async () => {
    const { player1, player2, clock } = await start({ settings: WITH_HOME });
    const { night: id } = await finish(rest(player1, { way: "inn" }));
    await shortRest(player1);
    expect(await ledgerOf(RANGER, player1)).toEqual({
      shortRests: 1,
      shortRestsLeft: 1,
      freeRest: true,
      quest: null,
      settlement: "Saltmarsh",
      miles: 0,
      settlements: ["Saltmarsh"],
      openNights: [],
      history: [
        expect.objectContaining({ way: "sheet", outcome: "short" }),
        { night: id, at: clock.now, way: "inn", outcome: "long", paid: 200, approver: null, undone: false, story: [] },
      ],
    });
    await expect(ledgerOf(RANGER, player2)).rejects.toThrow("do not own");
  });

  it("starts a quest at once, and ends it with a GM's approval", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_APPROVAL });
    expect(await finish(api(player2).startQuest(player2.actor(RANGER)))).toMatchObject({ outcome: "refused" });
    expect(await finish(api(player1).endQuest(player1.character))).toMatchObject({ outcome: "refused" });
    expect(await finish(api(player1).startQuest(player1.character, "Bell"))).toEqual({ outcome: "done" });
    const ending = api(player1).endQuest(player1.character);
    await expect(finish(ending)).rejects.toThrow("still waiting");
    await gm.click("Approve");
    expect(await finish(ending)).toMatchObject({ outcome: "done" });
    expect((await ledgerOf(RANGER)).quest).toBeNull();
  });

  it("has the rules under their fixed names", async () => {
    const { player1 } = await start();
    expect(Object.keys(api(player1).rules)).toEqual(
      expect.arrayContaining(
        "DEFAULT_RULESET forecast interruptionLikelihood parseQuestion parseRuleset pay".split(" "),
      ),
    );
  });
});

describe("the hooks", () => {
  it("announce a request, a disturbance and a finished night, once each, where the user acted", async () => {
    const { player1 } = await start(DISTURBED);
    const heard = ["preRequest", "disturbance", "nightFinished"].map((hook) => listen(`make-camp.${hook}`));
    const { night: id } = await finish(rest(player1, { choose: preferring(["carryOn"]) }));
    const once = (details: object) => [{ user: "Player 1", name: RANGER, details }];
    expect(heard).toMatchObject([
      once({ way: "campsite", terrain: "forest" }),
      once({ night: id, table: "wakes", title: expect.any(String), text: expect.any(String) }),
      once({ night: id, way: "campsite", outcome: "long" }),
    ]);
  });

  it("announce a party's night once for each character", async () => {
    const { gm } = await start(QUIET);
    const finished = listen("make-camp.nightFinished");
    await finish(rest(gm, {}, PARTY));
    expect(finished.map(({ name }) => name)).toEqual([RANGER, CLERIC]);
  });

  it("announce a night that is given up or denied", async () => {
    const { gm, player1 } = await start({ ...POOR, settings: WITH_APPROVAL });
    const finished = listen("make-camp.nightFinished");
    await finish(rest(gm, { terrain: "mountain", choose: () => "end" }));
    await take(player1, "Free long rest");
    await gm.click("Deny");
    expect(finished).toMatchObject([{ details: { outcome: "gaveUp" } }, { details: { outcome: "denied" } }]);
  });

  it.each(["campsite", "free", "inn", "short"])("can cancel a %s request, at no cost", async (way) => {
    const { player1, world } = await start({ settings: WITH_HOME });
    player1.globals.Hooks.on("make-camp.preRequest", () => false);
    expect(await finish(rest(player1, { way }))).toEqual({ outcome: "withdrawn" });
    expect(world.writes).toEqual([]);
  });
});
