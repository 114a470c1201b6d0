// The tallest and wordiest screens: those of a party of five.
import type { Source } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { character, rations } from "../../../sandbox/seed/documents.ts";
import { PARTY } from "../../../sandbox/seed/world.ts";
import { houseRules, WITH_HOME } from "../../support/steps/rulesets.ts";
import { joinParty, openPartyCamp } from "./party.ts";
import type { Tour } from "./states.ts";
import { CAMP, closeWindow, DANGER, NIGHT, openCamp, rollFor } from "./steps.ts";

function partyOfFive(world: WorldData): void {
  joinParty(
    world,
    ["Pip", "Odo", "Maeve"].map((name) => character(14, { name, owners: ["player2"] })),
  );
}

/** A night in the rain, in a bivouac, with a danger in the third watch. */
const WITH_A_GM: Tour = {
  name: "a party of five",
  options: {
    world: partyOfFive,
    settings: WITH_HOME,
    dice: { d20: [9, 16, 12], d100: [31, 12], d24: [DANGER], d4: [3] },
  },
  async play({ gm, player1, player2 }, { show }) {
    const gms = await openPartyCamp(gm);
    await show("five-camp-gm", gms);
    await closeWindow(gm, gms);
    const own = await openCamp(player1);
    await player1.fill("With the party", false, own);
    await show("five-camp-alone", own);
    await player1.fill("With the party", true, own);
    await player1.fill("Terrain", "swamp", own);
    await show("five-camp", own);
    await player1.click("Find a campsite", own);
    await show("five-night-approval", gm.card("Approve"));
    await gm.click("Approve");
    await rollFor(player1, "Roll Survival");
    await show("five-night-shelter", player1.card("Build a bivouac"));
    await rollFor(player1, "Build a bivouac");
    await show("five-night-danger", player1.card("Go back to sleep"));
    await show("five-night-danger-companion", player2.card("Danger"));
    await show("five-night-danger-gm", gm.card("Start the fight"));
    await player2.whileAway(() => player1.click("Go back to sleep"));
    await show("five-night-owed-gm", gm.card("Rest everyone"));
    await gm.click("Rest everyone");
    await show("five-night-over", player1.card(NIGHT, "Long rest"));
    await show("five-night-over-gm", gm.card("Undo"));
    await show("five-camp-morning-gm", await openPartyCamp(gm));
  },
};

/** The same night on a quest, with food and water on, and fought without a GM against the most foes of a fair fight. */
const WITHOUT_A_GM: Tour = {
  name: "a party of five with provisions",
  options: {
    dice: { ...WITH_A_GM.options.dice, d6: [2] },
    world(world) {
      partyOfFive(world);
      (world.Actor.find(({ name }) => name === PARTY)?.items as Source[]).push(rations(30));
    },
    settings: { ...houseRules({ food: true, water: true }), "make-camp.approval": "never" },
  },
  async play({ gm, player1, player2 }, { show, named }) {
    const gms = await openPartyCamp(gm);
    await gm.fill("Quest name", named("The Sunken Bell"), gms);
    await gm.click("Start quest", gms);
    await show("fed-camp-gm", gm.window(CAMP, "End quest"));
    await gm.leave();
    const own = await openCamp(player1);
    await player1.fill("Terrain", "desert", own);
    await show("fed-camp-warned", own);
    await player1.fill("Terrain", "swamp", own);
    await show("fed-camp", own);
    await rollFor(player1, "Find a campsite");
    await rollFor(player1, "Build a bivouac");
    await player1.card(NIGHT).getByRole("textbox", { name: "Giant Lizard 8" }).waitFor();
    await show("fed-night-tracker", player1.card("Roll initiative"));
    await player1.click("Roll initiative");
    await show("fed-night-initiative", player1.card("Initiative: {order}"));
    await player2.whileAway(() => player1.click("Go back to sleep"));
    await show("fed-night-owed", player2.card("Take the long rest"));
    await show("fed-camp-catching-up", await openCamp(player2));
  },
};

export const FIVES = [WITH_A_GM, WITHOUT_A_GM];

/** What a reader sees in an element, numbers included: its text, each field's entry and each list's choice. */
export function wordsShowing(root: Element): string[] {
  const texts = [...root.querySelectorAll(":not(option)")]
    .filter((element) => element.checkVisibility())
    .flatMap((element) => {
      if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text ?? "";
      if (element instanceof HTMLInputElement)
        return element.type === "checkbox" ? "" : element.value || element.placeholder;
      return [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : []));
    });
  return texts.flatMap((text) => text.split(/\s+/)).filter((word) => /[\p{L}\p{N}]/u.test(word));
}
