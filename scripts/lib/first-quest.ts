// The game that docs/first-quest.md tells, step for step.
import type { Tour } from "../../test/browser/support/states.ts";
import { CAMP, DISTURBED, NIGHT, NO, openCamp, rollFor } from "../../test/browser/support/steps.ts";
import { WITH_HOME } from "../../test/support/steps/rulesets.ts";

export const FIRST_QUEST: Tour = {
  name: "a first quest",
  options: { gm: false, settings: WITH_HOME },
  async play(table, { show }) {
    const { player1: wren } = table;
    const travel = wren.window("Travel: {name}");

    await wren.fill("Terrain", "swamp", await openCamp(wren));
    await wren.fill("Quest name", "The Drowned Bell");
    await wren.click("Start quest");
    await show("first-camp", wren.window(CAMP, "End quest"));
    await wren.click("Travel", wren.window(CAMP));
    await wren.fill("Terrain", "swamp", travel);
    await wren.fill("Distance in miles", 10);
    await show("first-travel", travel);
    await table.fix({ d100: [NO, NO] });
    await wren.click("Set out", travel);
    await show("first-leg", wren.card("Camp here"));

    await table.fix(DISTURBED);
    await rollFor(wren, "Camp here");
    await table.fix({ d20: [14, 8] });
    await wren.click("Roll initiative");
    await show("first-fight", wren.card("Initiative: {order}"));
    await wren.click("Go back to sleep", wren.card(NIGHT));
    await show("first-morning", wren.card(NIGHT, "Long rest"));

    await wren.click("Plan the next leg", wren.card(NIGHT));
    await wren.fill("Heading", "to:Saltmarsh", travel);
    await table.fix({ d100: [NO] });
    await wren.click("Set out", travel);
    await wren.click("Stay at the inn", wren.card("Arrived at {settlement}"));
    await wren.card("Paid {coins}").waitFor();
    await wren.click("End quest", await openCamp(wren));
    await show("first-end", wren.card("Recap"));
    await wren.click("Recap", wren.card("Recap"));
    await show("first-recap", wren.window("Recap: {quest}"));
  },
};
