import { expect, it } from "vitest";
import { askToCamp, NIGHT, openCamp, QUIET } from "./support/steps.ts";
import { expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();

it("a player copies a night by keyboard, and then the recap from the card that ends the quest", async () => {
  const { player1 } = await sitDown({ gm: false, dice: QUIET });
  const lastCopied = () => player1.frame.evaluate("game.clipboard.copied.at(-1)");
  await openCamp(player1);
  await player1.fill("Quest name", "The Sunken Bell");
  await player1.click("Start quest");
  await askToCamp(player1);
  await player1.click("Normal");
  await player1.button("Copy", player1.card(NIGHT, "Long rest")).press("Enter");
  await expect.poll(lastCopied).toMatch(/^## A night outdoors\n[^]*\*\*Long rest\*\*$/);

  await player1.click("End quest", await openCamp(player1));
  await player1.click("Recap", player1.card("Recap"));
  await expectText(player1.window("Recap: {quest}"), /Day 1.*Made camp.*Day 2 The quest ended/);
  await player1.click("Copy", player1.window("Recap: {quest}"));
  await expect.poll(lastCopied).toMatch(/^## The Sunken Bell\nWren · 2 days · 1 night\n/);
});
