// Every state of the module's windows and cards, for the accessibility and overflow tests and for the screenshots.
import type { Locator } from "playwright-core";
import { idOf, item, rations } from "../../../sandbox/seed/documents.ts";
import { houseRules, WITH_HOME } from "../../support/steps/rulesets.ts";
import { FIGHTS } from "./fights.ts";
import { FIVES } from "./five.ts";
import { GM_TOURS } from "./gm-tours.ts";
import { JOURNEY } from "./party.ts";
import * as steps from "./steps.ts";
import { askToCamp, CAMP, CUE, DANGER, DISTURBED, NIGHT, NO, openCamp, rollFor, YES } from "./steps.ts";
import type { Table, TableOptions } from "./table.ts";

export interface Stage {
  /** Called in each state, with the window or the chat message that shows it. */
  show: (state: string, element: Locator) => Promise<void>;
  /** What a user types when they mean this name. */
  named: (name: string) => string;
}

/** A short game that passes through some of the states. */
export interface Tour {
  name: string;
  options: TableOptions;
  play(table: Table, stage: Stage): Promise<void>;
}

export const TOURS: Tour[] = [
  {
    name: "a disturbed night",
    options: { dice: DISTURBED, settings: WITH_HOME },
    async play({ gm, player1, player2 }, { show }) {
      await player1.fill("Terrain", "swamp", await openCamp(player1));
      await show("camp", player1.window(CAMP));
      await show("sheet", player1.sheet);
      await player1.click("Find a campsite");
      await show("waiting", player1.card("Withdraw"));
      await show("approval", gm.card("Approve"));
      await gm.click("Approve");
      await show("sheet-in-mid-night", player1.sheet);
      await show("search", player1.card("Roll Survival"));
      await rollFor(player1, "Roll Survival");
      await show("disturbance", player1.card("Go back to sleep"));
      await show("disturbance-gm", gm.card("Short rest only"));
      await steps.unfoldAll(gm.card("Short rest only"));
      await show("disturbance-unfolded", gm.card("Short rest only"));
      await show("disturbance-onlooker", player2.card("Danger"));
      await openCamp(player1);
      await show("camp-in-mid-night", player1.window(CAMP, "Go back to sleep"));
      await player1.click("Go back to sleep", player1.card(NIGHT));
      await show("long-rest", player1.card(NIGHT, "Long rest"));
      await show("long-rest-gm", gm.card("Undo"));
      await unfold(player1.window(CAMP, "History").locator(".mc-camp > details").last(), 2);
      await show("camp-history", player1.window(CAMP, "Danger"));
      await gm.click("Advance the clock to {time}, day {day}");
      await gm.click("Undo");
      await gm.click("Yes");
      await show("undone", gm.card("Undone by a GM"));
    },
  },
  {
    name: "the chat closed",
    options: { chat: "closed", dice: DISTURBED },
    async play({ gm, player1 }, { show }) {
      await askToCamp(player1);
      await show("cue-gm", gm.window(CUE, "Approve"));
      await gm.click("Approve", gm.window(CUE));
      await player1.click("Roll Survival", player1.window(CUE));
      await player1.click("Normal");
      await show("cue", player1.window(CUE, "Go back to sleep"));
    },
  },
  {
    name: "a wretched night",
    options: {
      gm: false,
      dice: { d20: [2, 3, 4, 5], d100: [20, 8, NO, 80], d24: [7], d2: [2] },
      settings: WITH_HOME,
      world({ Actor: [wren] }) {
        (wren?.items as unknown[]).push(item("Tiny Hut", "spell", { identifier: "tiny-hut" }));
      },
    },
    async play({ player1 }, { show }) {
      await askToCamp(player1);
      await player1.click("Normal");
      await show("no-campsite", player1.card("Rest anyway"));
      await player1.click("Rest anyway");
      await show("no-shelter", player1.card("Build a bivouac", "A shelter spell is cast"));
      await rollFor(player1, "Build a bivouac");
      await show("failed-bivouac", player1.card("The bivouac fails: no camping here"));
      await player1.click("Travel on");
      await show("encounter", player1.card("Continue"));
      await rollFor(player1, "Continue");
      await player1.card("Rest anyway").waitFor();
      await player1.click("Give up");
      await show("gave-up", player1.card("Gave up"));
      await show("camp-no-second-try", await openCamp(player1));
    },
  },
  {
    name: "a rainy scene",
    options: {
      dice: { d20: [2, 18], d100: [NO, YES] },
      world: ({ Scene: [scene] }) => void Object.assign(scene ?? {}, { weather: "rain" }),
    },
    async play({ gm, player1 }, { show }) {
      await askToCamp(player1, { terrain: "mountain" });
      await show("approval-in-rain", gm.card("Approve"));
      await gm.click("Approve");
      await rollFor(player1, "Roll Survival");
      await show("no-campsite-in-rain", player1.card("Rest anyway, in a bivouac"));
      await rollFor(player1, "Rest anyway, in a bivouac");
      await show("long-rest-in-rain", player1.card(NIGHT, "Long rest"));
    },
  },
  {
    name: "a hungry party",
    options: { gm: false, dice: { d20: [7], d100: [NO, NO] }, settings: houseRules({ food: true, water: true }) },
    async play({ player1, player2 }, { show }) {
      const camp = await openCamp(player1);
      await player1.fill("With the party", true, camp);
      await player1.fill("Terrain", "desert", camp);
      await steps.unfoldAll(camp);
      await show("camp-provisions", camp);
      await player1.click("Find a campsite", camp);
      await player1.click("Normal");
      await show("hungry", player2.card("Take the long rest"));
      await openCamp(player2);
      await show("camp-catching-up", player2.window(CAMP));
    },
  },
  {
    name: "a night underground, and one without water",
    options: {
      gm: false,
      dice: { d20: [15, 19], d100: [NO, NO, NO, NO] },
      settings: houseRules({ water: true }),
    },
    async play({ player1 }, { show }) {
      await player1.fill("Terrain", "subterranean", await openCamp(player1));
      await show("camp-underground", player1.window(CAMP));
      await rollFor(player1, "Find a campsite");
      await show("underground", player1.card("A night underground", "Long rest"));
      await player1.frame.evaluate(`game.user.character.update({ "system.attributes.exhaustion": 5 }).then(() => 0)`);
      await player1.fill("Terrain", "desert", await openCamp(player1));
      await show("camp-deadly", player1.window(CAMP));
      await rollFor(player1, "Find a campsite");
      await player1.click("Yes");
      await show("died", player1.card("Died of hunger or thirst"));
    },
  },
  {
    name: "an item's sheet",
    options: {
      settings: houseRules({ food: true, water: true }),
      world: ({ Actor: [wren] }) => void (wren?.items as unknown[]).push(rations(2)),
    },
    async play({ player1 }, { show }) {
      await player1.frame.evaluate(
        `void game.user.character.items.get("${idOf("Rations")}").sheet.render({ force: true })`,
      );
      await player1.field("In camp, it counts as").waitFor();
      await show("item-sheet", player1.page.locator(".application.item"));
    },
  },
  {
    name: "a poor night, rolled blind",
    options: { dice: { d20: [2], d100: [NO, NO, NO] }, settings: { "make-camp.approval": "never" } },
    async play({ player1 }, { show }) {
      await player1.fill("Who sees my rolls", "blind");
      await askToCamp(player1);
      await player1.click("Normal");
      await player1.click("Rest anyway");
      await show("short-rest-due", player1.card("Take the short rest"));
      await player1.click("Rest");
      await show("short-rest", player1.card(NIGHT, "Short rest"));
    },
  },
  {
    name: "a party's night",
    options: { dice: { ...DISTURBED, d100: [31, 12] } },
    async play({ gm, player1, player2 }, { show }) {
      await player1.page.getByRole("button", { name: "Open The Wayfarers" }).click();
      await player1.click("Camp", player1.page.locator(".application.group"));
      await player1.fill("Terrain", "swamp", player1.window(CAMP));
      await show("camp-party", player1.window(CAMP));
      await steps.unfoldAll(player1.window(CAMP));
      await show("camp-party-unfolded", player1.window(CAMP));
      await player1.click("Find a campsite");
      await show("party-approval", gm.card("Approve"));
      await gm.click("Approve");
      await rollFor(player1, "Roll Survival");
      await player2.whileAway(() => player1.click("Go back to sleep"));
      await show("party-companion", player2.card("Take the long rest"));
      await show("party-gm", gm.card("Rest everyone"));
      await player2.click("Skip this rest");
      await show("party-over", player1.card("Skipped this rest"));
    },
  },
  {
    name: "a night that the GM sees first",
    options: { dice: { ...DISTURBED, d20: [9, 12], d100: [31, 12], d4: [3] } },
    async play({ gm, player1 }, { show }) {
      const camp = await openCamp(player1);
      await player1.fill("With the party", true, camp);
      await camp.locator("[data-panel=watches] > summary").click();
      await show("camp-watches", camp);
      await player1.fill("Terrain", "swamp", camp);
      await player1.click("Find a campsite", camp);
      await gm.fill("Show me encounters first", true);
      await gm.click("Approve");
      await rollFor(player1, "Roll Survival");
      await show("something-stirs", player1.card("Something stirs"));
      await show("unrevealed", gm.card("Draw again"));
      await gm.click("Choose another");
      await show("unrevealed-choices", gm.card("Result"));
      await gm.click("Reveal");
      await show("watch", player1.card("Go back to sleep"));
    },
  },
  JOURNEY,
  ...FIVES,
  {
    name: "travel, the inn and a quest",
    options: { dice: { d100: [10, YES], d24: [DANGER] }, settings: WITH_HOME },
    async play({ gm, player1 }, { show, named }) {
      await player1.click("Travel", await openCamp(player1));
      await player1.fill("Distance in miles", 18);
      await show("travel", player1.window("Travel: {name}"));
      await player1.click("Set out");
      await show("leg-stopped", player1.card("Continue"));
      await player1.click("Continue");
      await player1.fill("What is it called?", named("Greywater"));
      await show("discovery", player1.card("Arrive"));
      await player1.click("Arrive");
      await gm.click("Approve");
      await show("arrived", player1.card("Arrived at {settlement}"));
      await player1.click("Another leg");
      const travel = player1.window("Travel: {name}");
      await player1.fill("Heading", `to:${named("Saltmarsh")}`, travel);
      await travel.locator("summary").click();
      await show("travel-between-settlements", travel);
      await travel.locator('[data-action="close"]').click();
      await player1.click("Stay at the inn", await openCamp(player1));
      await gm.click("Approve");
      await show("inn", player1.card("Paid {coins}"));
      await player1.fill("Quest name", named("The Drowned Bell"), await openCamp(player1));
      await player1.click("Start quest");
      await show("camp-on-a-quest", player1.window(CAMP, "End quest"));
      await player1.click("End quest");
      await show("quest-approval", gm.card("Approve"));
      await gm.click("Approve");
      await show("quest-ended", player1.card("Quest ended: the free rest is back"));
    },
  },
  ...GM_TOURS,
  ...FIGHTS,
  {
    name: "chat commands",
    options: { dice: { d100: [28, 62], d24: [DANGER, 1] } },
    async play({ player1 }, { show, named }) {
      for (const [state, typed, title] of [
        ["oracle-yes", `!heydm is the ferry to ${named("Greywater")} running? likely`, "Yes"],
        ["oracle-no", "!heydm is it precipitating unlikely", "No"],
        ["help", "!heydm help!", "Help"],
        ["wakes", "!camp forest", "What wakes you"],
        ["wilderness", "!table wilderness hills", "Wilderness encounter"],
        ["range", "!travel 30", "Travel"],
      ] as const) {
        await player1.say(typed);
        await show(state, player1.card(title));
      }
    },
  },
];

/** Opens the first folds, outermost first. */
async function unfold(element: Locator, count: number): Promise<void> {
  for (let index = 0; index < count; index++) await element.locator("summary").nth(index).click();
}
