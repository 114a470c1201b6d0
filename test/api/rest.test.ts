import { describe, expect, it } from "vitest";
import { idOf } from "../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import {
  api,
  DISTURBED,
  edit,
  finish,
  isRested,
  night,
  POOR,
  QUIET,
  RAINY,
  shortRests,
  start,
  usesLeft,
  WITH_HOME,
} from "../support/steps/index.ts";

const rest = (seat: Seat, options = {}, who = RANGER) => api(seat).rest(seat.actor(who), { dialog: false, ...options });
const preferring = (wanted: string[]) => (choices: string[]) => wanted.find((choice) => choices.includes(choice));

describe("api.rest", () => {
  it("resolves to a night's outcome once the rest is in", async () => {
    const { player1 } = await start(QUIET);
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
    const { gm, player1 } = await start({ approval: "default" });
    const result = rest(player1, { way: "free" });
    await expect(finish(result)).rejects.toThrow("still waiting");
    await gm.click(verdict);
    expect(await finish(result)).toMatchObject({ outcome });
  });

  it("goes on to the search after approval, with `choose` to answer", async () => {
    const table = await start({ ...QUIET, approval: "default" });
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
    await night(player1).click("Go back to sleep");
    expect(await finish(result)).toMatchObject({ outcome: "long", disturbed: true });
  });

  it("takes a population and a shelter spell", async () => {
    const { player1 } = await start(RAINY);
    await finish(rest(player1, { population: "crowded", spell: true }));
    expect(night(player1).text).toMatch(/Forest · Crowded.*Sheltered by a spell/);
  });

  it("rests a player's own characters, and leaves the others to their owners", async () => {
    const { player1, player2 } = await start(QUIET);
    await player2.disconnect();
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

  it("gives a whole party its short rest", async () => {
    const { gm } = await start();
    const { outcome } = await finish(rest(gm, { way: "short" }, PARTY));
    expect([outcome, shortRests(RANGER), shortRests(CLERIC)]).toEqual(["short", 1, 1]);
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

describe("api.rest, when things go wrong", () => {
  it("waits, without spinning, when its leader is down and no longer the player's", async () => {
    const { gm, player1 } = await start(DISTURBED);
    const result = api(player1).rest([player1.character, player1.actor(CLERIC)], { dialog: false });
    await expect(finish(result)).rejects.toThrow("still waiting");
    await edit(RANGER, { "system.attributes.hp.value": 0, [`ownership.${player1.userId}`]: 2 });
    await night(gm).click("Go back to sleep");
    await expect(finish(result)).rejects.toThrow("still waiting");
    expect(player1.notifications.length).toBeLessThanOrEqual(1);
  });

  it("reports a party's poor night at the leader's limit as none, and leaves the others their rest", async () => {
    const { player1, player2 } = await start(POOR);
    await edit(RANGER, { "flags.make-camp.shortRests": 2 });
    const options = { dialog: false, terrain: "mountain", choose: preferring(["stay"]) };
    const result = api(player1).rest([player1.character, player1.actor(CLERIC)], options);
    expect(await finish(result)).toMatchObject({ outcome: "none" });
    expect(night(player2).buttons).toContain("Take the short rest");
  });

  it("reports a short rest that it carries on with as short", async () => {
    const { player1 } = await start();
    await (await player1.openSheet()).click("Short Rest");
    await player1.answer("Roll Hit Die");
    await player1.reload();
    expect(await finish(rest(player1, { way: "short" }))).toMatchObject({ outcome: "short" });
    expect([shortRests(RANGER), usesLeft(RANGER, "Second Wind")]).toEqual([1, 1]);
  });

  it("refuses a leader who is not among those who rest", async () => {
    const { gm } = await start();
    const result = await finish(rest(gm, { way: "free", leader: gm.actor(CLERIC) }));
    expect(result).toMatchObject({ outcome: "refused", reason: expect.stringContaining("leader") });
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([false, false]);
  });
});
