import { describe, expect, it } from "vitest";
import { RANGER } from "../../sandbox/seed/world.ts";
import * as steps from "../support/steps/index.ts";
import { askToCamp, ledgerOf, night, openCamp, start } from "../support/steps/index.ts";
import type { View } from "../support/view.ts";

async function secondClick(view: View, label: string): Promise<void> {
  const button = view.button(label);
  const { MouseEvent } = button.ownerDocument.defaultView as typeof window;
  button.dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true, cancelable: true }));
  await steps.currentTable().settle();
}

describe("Space", () => {
  it("on Approve approves, and does not pause the game", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    await askToCamp(player1);
    await night(gm).press("Approve", " ");
    expect(night(player1).text).toContain("Approved");
    expect(gm.game.paused).toBe(false);
  });

  it("on a button that does not ask for the key pauses it", async () => {
    const { gm } = await start();
    gm.page.element.insertAdjacentHTML("beforeend", "<button>Bare</button>");
    await gm.page.press("Bare", " ");
    expect(gm.game.paused).toBe(true);
  });
});

describe("the second click of a double click", () => {
  it("does not end the quest that the first one started", async () => {
    const { player1 } = await start();
    const camp = await openCamp(player1);
    await camp.click("Start quest");
    await secondClick(camp, "End quest");
    expect((await ledgerOf(RANGER)).quest).toBe("Unnamed quest");
  });

  it("does not move the clock after Mark as reviewed", async () => {
    const { gm, player1 } = await start({ approval: "default", gm: false });
    await steps.chooseInCamp(player1, "Free long rest");
    await gm.connect();
    const before = gm.game.time.worldTime;
    await gm.card("Free long rest").click("Mark as reviewed");
    await secondClick(gm.card("Free long rest"), "Advance the clock");
    expect(gm.game.time.worldTime).toBe(before);
  });
});

describe("the Survival dialog", () => {
  it("closes when the night is withdrawn, and rolls nothing", async () => {
    const { player1 } = await start();
    await askToCamp(player1);
    expect(player1.dialogs).toHaveLength(1);
    await night(player1).click("Withdraw");
    expect(player1.dialogs).toEqual([]);
    expect(steps.facesRolled()).toEqual([]);
  });

  it("stays while the character changes in other ways", async () => {
    const { player1 } = await start();
    await askToCamp(player1);
    await steps.edit(RANGER, { "system.currency.gp": 1 });
    expect(player1.dialogs).toHaveLength(1);
  });
});

it("a button shows that it is working for as long as it is", async () => {
  const { gm, player1 } = await start({ approval: "default" });
  await askToCamp(player1);
  await night(gm).click("Approve");
  await night(player1).click("Roll Survival");
  await steps.edit(RANGER, { "system.abilities.wis.value": 8 });
  expect(night(player1).button("Roll Survival").getAttribute("aria-busy")).toBe("true");
  await player1.dismiss();
  expect(night(player1).button("Roll Survival").getAttribute("aria-busy")).toBeNull();
});

it("a click just after a reload shows that it is waiting for the old tab's rest to lapse", async () => {
  const { player1 } = await start(steps.POOR);
  await steps.makeCamp(player1, { terrain: "mountain" });
  await night(player1).click("Rest anyway");
  await player1.reload();
  await night(player1).click("Take the short rest");
  expect(player1.dialogs).toEqual([]);
  expect(night(player1).button("Take the short rest").getAttribute("aria-busy")).toBe("true");
  await steps.pass(steps.MINUTE);
  expect(player1.dialogs).toHaveLength(1);
});
