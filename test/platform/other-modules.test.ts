import { describe, expect, it } from "vitest";
import { consumable, item } from "../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER, START_TIME } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import { calendaria } from "../support/stand-ins/calendaria.ts";
import { respite } from "../support/stand-ins/respite.ts";
import { REST_RECOVERY_WINDOW, restRecovery } from "../support/stand-ins/rest-recovery.ts";
import {
  api,
  chooseInCamp,
  edit,
  finish,
  give,
  gold,
  hitDice,
  HOUR,
  isRested,
  ledgerOf,
  listen,
  makeCamp,
  night,
  openLedger,
  pass,
  POOR,
  QUIET,
  rollFor,
  sheetOf,
  shortRests,
  start,
  undo,
  unfold,
  usesLeft,
  VERSIONS,
  WITH_HOME,
} from "../support/steps/index.ts";

const ORDERS = ["before", "after"] as const;

describe.each(ORDERS)("with Rest Recovery's hooks %s ours", (order) => {
  const standIns = [restRecovery(order)];
  const inWindow = (seat: Seat, label: string) => seat.window(REST_RECOVERY_WINDOW).click(label);

  /** Clicks in its window if it has opened one: our gate may have come first. */
  async function tryToRest(seat: Seat, button: string): Promise<void> {
    await (await seat.openSheet()).click(button);
    if (!seat.windows.includes(REST_RECOVERY_WINDOW)) return;
    if (button === "Short Rest") await inWindow(seat, "Roll Hit Die");
    await inWindow(seat, "Rest");
  }

  it.each(VERSIONS)("a party's night rests everyone once on Foundry %i", async (foundry) => {
    const { player1 } = await start({ foundry, standIns, ...QUIET });
    const rests = listen("dnd5e.restCompleted");
    await makeCamp(player1, { who: PARTY });
    expect(rests.map(({ name }) => name).sort()).toEqual([CLERIC, RANGER]);
    for (const name of [RANGER, CLERIC]) {
      expect(isRested(name)).toBe(true);
      expect(await ledgerOf(name)).toMatchObject({ openNights: [], history: [{ outcome: "long" }] });
    }
  });

  it("the inn is paid once, and undo gives everything back", async () => {
    const recovery = [{ period: "lr", type: "loseAll" as const }];
    const berries = item("Berries", "consumable", {
      ...(consumable("Berries", "berries").system as object),
      uses: { max: "9", spent: 3, recovery, autoDestroy: true },
    });
    const { gm, player1 } = await start({ standIns, settings: WITH_HOME, world: (w) => give(w, RANGER, berries) });
    const before = sheetOf(RANGER);
    await chooseInCamp(player1, "Stay at the inn");
    expect([isRested(RANGER), gold(RANGER), usesLeft(RANGER, "Berries")]).toEqual([true, 3, undefined]);
    await gm.card("A night at the inn").click("Undo");
    await gm.answer("Yes");
    expect(sheetOf(RANGER)).toEqual(before);
  });

  it("a poor night's short rest is taken in its window, and counts once", async () => {
    const { player1 } = await start({ standIns, ...POOR });
    await makeCamp(player1, { terrain: "Mountain" });
    await night(player1).click("Rest anyway");
    await inWindow(player1, "Roll Hit Die");
    await inWindow(player1, "Rest");
    expect([hitDice(RANGER), usesLeft(RANGER, "Second Wind")]).toEqual([1, 1]);
    expect(await ledgerOf(RANGER)).toMatchObject({ shortRests: 1, openNights: [], history: [{ way: "campsite" }] });
  });

  it("closing its window leaves the rest on the card", async () => {
    const { player1 } = await start({ standIns, ...POOR });
    await makeCamp(player1, { terrain: "Mountain" });
    await night(player1).click("Rest anyway");
    await inWindow(player1, "Close");
    await night(player1).click("Take the short rest");
    await inWindow(player1, "Rest");
    expect(await ledgerOf(RANGER)).toMatchObject({ shortRests: 1, openNights: [] });
  });

  it("hit dice rolled in its window spend the rest even if it is closed, and undo gives them back", async () => {
    const { gm, player1 } = await start({ standIns });
    const before = sheetOf(RANGER);
    await player1.click("Short Rest");
    await inWindow(player1, "Roll Hit Die");
    await inWindow(player1, "Close");
    expect(shortRests(RANGER)).toBe(1);
    await player1.click("Short Rest");
    await inWindow(player1, "Roll Hit Die");
    await inWindow(player1, "Rest");
    expect(shortRests(RANGER)).toBe(1);
    await undo(gm);
    expect(sheetOf(RANGER)).toEqual(before);
  });

  it("a third short rest is refused before a hit die is spent", async () => {
    const { player1 } = await start({ standIns });
    for (let rests = 0; rests < 2; rests++) {
      await player1.click("Short Rest");
      await inWindow(player1, "Rest");
    }
    const before = sheetOf(RANGER);
    await tryToRest(player1, "Short Rest");
    expect([sheetOf(RANGER), shortRests(RANGER)]).toEqual([before, 2]);
    expect(player1.notifications.at(-1)).toContain("No short rests left");
  });

  it("a player's long rest from the sheet opens Camp instead", async () => {
    const { player1 } = await start({ standIns });
    await tryToRest(player1, "Long Rest");
    expect(player1.windows).toContain("Camp: Wren");
    expect(isRested(RANGER)).toBe(false);
  });

  it("an approved rest is taken where players may not rest by themselves", async () => {
    const { gm, player1 } = await start({ standIns, ...QUIET, settings: { "dnd5e.allowRests": false } });
    const result = api(player1).rest(player1.character, { dialog: false });
    await expect(finish(result)).rejects.toThrow("still waiting");
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect(await finish(result)).toMatchObject({ outcome: "long" });
  });

  it.each([
    ["free", "long"],
    ["short", "short"],
  ])("the API reports a %s rest as taken", async (way, outcome) => {
    const { player1 } = await start({ standIns });
    expect(await finish(api(player1).rest(player1.character, { way, dialog: false }))).toMatchObject({ outcome });
  });

  it("the API reports a whole party's outcomes to a GM", async () => {
    const { gm } = await start({ standIns, ...QUIET });
    const { outcome, companions = {} } = await finish(api(gm).rest(gm.actor(PARTY), { dialog: false }));
    expect([outcome, ...Object.values(companions)]).toEqual(["long", "long"]);
  });
});

describe.each(ORDERS)("with Respite's hooks %s ours", (order) => {
  const standIns = [respite(order)];

  it("a player is told which setting is in the way, pays nothing, and a GM's click rests them", async () => {
    const { gm, player1 } = await start({ standIns, settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn");
    expect(player1.notifications.at(-1)).toMatch(/Respite.*setting/);
    expect([isRested(RANGER), gold(RANGER)]).toEqual([false, 5]);

    await gm.card("A night at the inn").click("Take the long rest");
    await pass(10_000);
    expect([isRested(RANGER), gold(RANGER)]).toEqual([true, 3]);
    expect(gm.game.settings.get("ionrift-respite", "interceptRests")).toBe(true);
  });

  it("a short rest that it turns away is not counted, and Camp says why", async () => {
    const { player1 } = await start({ standIns });
    await chooseInCamp(player1, "Short rest");
    expect([shortRests(RANGER), player1.dialogs]).toEqual([0, []]);
    expect(player1.notifications.at(-1)).toMatch(/Respite.*setting/);
  });

  it("a night finishes by itself once it no longer intercepts rests", async () => {
    const { player1 } = await start({ standIns, ...QUIET, settings: { "ionrift-respite.interceptRests": false } });
    await makeCamp(player1);
    expect([isRested(RANGER), player1.notifications]).toEqual([true, []]);
  });

  it("nobody pays for a bed without healing while the GM runs one of its rests", async () => {
    const { gm, player1 } = await start({
      standIns: [respite(order, { gmIsRunningIt: true })],
      approval: "default",
      settings: WITH_HOME,
    });
    await chooseInCamp(player1, "Stay at the inn");
    await gm.click("Approve");
    expect(gold(RANGER)).toBe(isRested(RANGER) ? 3 : 5);
  });

  it("the bare rest with which it ends its own night passes, and is recorded", async () => {
    const { gm } = await start({ standIns });
    await edit(RANGER, { "flags.make-camp.shortRests": 2 });
    await finish(gm.actor(RANGER).longRest({ dialog: false, chat: false, advanceTime: false }));
    expect(await ledgerOf(RANGER)).toMatchObject({ shortRests: 0, history: [{ outcome: "long" }] });
  });
});

describe.each(ORDERS)("with Calendaria's hooks %s ours", (order) => {
  const standIns = [calendaria(order)];

  it("a GM's poor night, which has a dialog, leaves the clock to the card", async () => {
    const { gm } = await start({ standIns, ...POOR });
    await makeCamp(gm, { who: RANGER, terrain: "Mountain" });
    await night(gm).click("Rest anyway");
    await gm.answer("Rest");
    expect([shortRests(RANGER), gm.game.time.worldTime]).toEqual([1, START_TIME]);
    await night(gm).click("Advance the clock");
    expect(gm.game.time.worldTime).toBe(START_TIME + 10 * HOUR);
  });

  it("a GM's rest from the sheet is Calendaria's to time, and is offered no second advance", async () => {
    const { gm } = await start({ standIns });
    await (await gm.openSheet(RANGER)).click("Long Rest");
    await gm.answer("Rest");
    expect(gm.game.time.worldTime).toBe(START_TIME + 8 * HOUR);
    const ledger = await openLedger(gm);
    await ledger.click(RANGER);
    await unfold(ledger);
    expect(ledger.buttons).toContain("Undo");
    expect(ledger.text).not.toContain("Advance the clock");
  });
});
