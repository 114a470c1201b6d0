// The states of a fight, and of what is posted afterwards.
import type { Tour } from "./states.ts";
import { askToCamp, CAMP, DANGER, NIGHT, NO, openCamp, YES } from "./steps.ts";

const AMBUSH = { dice: { d20: [15, 20], d100: [NO, YES], d24: [DANGER] }, settings: { "make-camp.approval": "never" } };

export const FIGHTS: Tour[] = [
  {
    name: "a GM's fight",
    options: AMBUSH,
    async play({ gm, player1 }, { show }) {
      await askToCamp(player1, { party: true });
      await player1.click("Normal");
      await show("fight-offered", gm.card("Start the fight"));
      await gm.click("Change the foes");
      await show("fight-foes", gm.card("Use these foes"));
      await gm.click("Use these foes");
      await gm.click("Start the fight");
      await show("fight-under-way", gm.card("The fight is on, in the combat tracker"));
      await gm.frame.evaluate("void game.combats.contents[0].delete()");
      await gm.click("Yes");
      await show("fight-over", player1.card("The fight was avoided"));
    },
  },
  {
    name: "a quest with a fight and no GM",
    options: { ...AMBUSH, gm: false },
    async play({ player1 }, { show, named }) {
      await player1.fill("Quest name", named("The Sunken Bell"), await openCamp(player1));
      await player1.click("Start quest");
      await askToCamp(player1);
      await player1.click("Normal");
      await show("tracker", player1.card("Roll initiative"));
      await player1.click("Roll initiative");
      const counter = player1.card(NIGHT).getByRole("textbox").first();
      await counter.fill("99");
      await counter.press("Enter");
      await show("tracker-in-play", player1.card(NIGHT).filter({ has: player1.frame.locator("s") }));
      await player1.click("Go back to sleep");
      await player1.click("End quest", await openCamp(player1));
      await show("camp-after-quest", player1.window(CAMP, "Start quest"));
      await show("quest-ended", player1.card("Recap"));
      await player1.click("Recap", player1.card("Recap"));
      await player1.click("Add a note", player1.window("Recap: {quest}"));
      await player1
        .window("Note: {name}")
        .getByRole("textbox")
        .fill("We found the bell.\nIt is far too heavy to carry.");
      await show("note", player1.window("Note: {name}"));
      await player1.click("Save", player1.window("Note: {name}"));
      await player1.window("Recap: {quest}").getByRole("checkbox").check();
      await player1.button("Edit", player1.window("Recap: {quest}")).waitFor();
      await show("recap", player1.window("Recap: {quest}"));
    },
  },
];
