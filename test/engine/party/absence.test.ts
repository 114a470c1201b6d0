// What a companion who was away for several nights gets when they catch up.
import { describe, expect, it } from "vitest";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  api,
  chooseInCamp,
  edit,
  finish,
  fixDice,
  grant,
  houseRules,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  NO,
  openLedger,
  pass,
  QUIET,
  rolled,
  row,
  start,
  WITH_HOME,
} from "../../support/steps/index.ts";
import { placesOf, walkOut } from "../../support/steps/party.ts";

const DAY = 86_400_000;

describe("a companion who was away", () => {
  async function away() {
    const table = await start({ settings: WITH_HOME });
    await table.player2.disconnect();
    const camps = async () => {
      fixDice(QUIET);
      await makeCamp(table.player1, { who: PARTY });
    };
    return { ...table, camps };
  }

  it("catches up once, keeps the later wounds, and the GM is told", async () => {
    const { gm, player1, player2, camps } = await away();
    const hurt = (value: number) => edit(CLERIC, { "system.attributes.hp.value": value });
    await hurt(10);
    await chooseInCamp(player1, "Free long rest", PARTY);
    await chooseInCamp(player1, "Start quest", PARTY);
    await camps();
    await hurt(7);
    await camps();
    await hurt(1);
    await player2.connect();
    await player2.card("Free long rest").click("Catch up");
    const { value, effectiveMax } = player2.character.system.attributes.hp;
    expect(effectiveMax - value).toBe(6);
    expect(player2.page.buttons.filter((label) => /Catch up|Take the/.test(label))).toEqual([]);
    expect((await openLedger(gm, "Needs you")).text).toContain("Caught up late");
  });

  it("leads a new night with one still unclaimed", async () => {
    const { player2, camps } = await away();
    await camps();
    await pass(3 * DAY);
    await edit(RANGER, { "system.attributes.hp.value": 2 });
    await player2.connect();
    fixDice(QUIET);
    expect(await finish(api(player2).rest(player2.actor(PARTY), { dialog: false }))).toMatchObject({ outcome: "long" });
    expect([rolled(20).length, isRested(RANGER), (await ledgerOf(CLERIC)).history.length]).toEqual([2, true, 2]);
  });

  it("takes a macro's short rest with no dialog, and is still owed the night", async () => {
    const { player2, camps } = await away();
    await camps();
    await player2.connect();
    expect(await finish(api(player2).rest(player2.character, { way: "short", dialog: false }))).toEqual({
      outcome: "short",
    });
    await night(player2).click("Take the long rest");
    expect(isRested(CLERIC)).toBe(true);
  });

  it("keeps a GM's correction of their miles through catching up", async () => {
    const { gm, player1, camps } = await away();
    await camps();
    await walkOut(player1, 5);
    await grant(CLERIC, "Greywater");
    expect(await placesOf(CLERIC)).toEqual(["0 from Greywater"]);
    await finish(api(gm).catchUp(gm.actor(CLERIC)));
    expect([await placesOf(CLERIC), isRested(CLERIC)]).toEqual([["0 from Greywater"], true]);
  });

  it("catches up on many days with few writes, and has each in their history", async () => {
    const { gm, player1, world } = await away();
    await finish(api(player1).startQuest(player1.actor(PARTY), "The Bell"));
    for (let day = 0; day < 14; day++) {
      fixDice(QUIET);
      await finish(api(player1).rest(player1.actor(PARTY), { dialog: false }));
    }
    const before = world.writes.length;
    await finish(api(gm).catchUp(gm.actor(CLERIC)));
    expect(world.writes.length - before).toBeLessThan(40);
    expect((await ledgerOf(CLERIC)).history.map(({ outcome }) => outcome)).toEqual(Array(14).fill("long"));
  });

  it("keeps the quest, the miles and the night when the world is copied under a new id", async () => {
    const { gm, player1, camps } = await away();
    await chooseInCamp(player1, "Start quest", PARTY);
    await walkOut(player1, 5);
    await camps();
    await edit(RANGER, { "flags.make-camp.home": `another-world/${idOf(RANGER)}` });
    expect(await ledgerOf(CLERIC)).toMatchObject({ miles: 5, quest: expect.any(String) });
    await finish(api(gm).catchUp(gm.actor(CLERIC)));
    expect(isRested(CLERIC)).toBe(true);
  });
});

describe("in the desert with no water", () => {
  async function desertNights(count: number, afterEach: (seat: Seat) => Promise<unknown> = async () => {}) {
    const table = await start({ settings: houseRules({ water: true }) });
    await table.player2.disconnect();
    for (let nights = 0; nights < count; nights++) {
      await edit(RANGER, { "system.attributes.exhaustion": 0 });
      fixDice({ d20: [10], d100: [NO, NO] });
      await finish(api(table.player1).rest(table.player1.actor(PARTY), { terrain: "desert", dialog: false }));
      await afterEach(table.gm);
    }
    return { ...table, exhaustion: () => table.gm.actor(CLERIC).system.attributes.exhaustion };
  }

  it("a companion who skips the rests still thirsts", async () => {
    const { exhaustion } = await desertNights(4, (gm) => row(night(gm), CLERIC).click("Skip this rest"));
    expect([exhaustion(), isRested(CLERIC)]).toEqual([4, false]);
  });

  it("catching up on six nights is shown first, and stops at exhaustion 5", async () => {
    const { player2, exhaustion } = await desertNights(6);
    await player2.connect();
    await chooseInCamp(player2, "Catch up");
    expect([player2.window("Catch up").text, exhaustion()]).toEqual([
      expect.stringMatching(/6 days without water.*exhaustion 5/),
      0,
    ]);
    await player2.answer("Yes");
    expect([exhaustion(), player2.character.statuses.has("dead")]).toEqual([5, false]);
  });
});
