import { expect, it } from "vitest";
import { askToCamp, DISTURBED, NIGHT, YES } from "./support/steps.ts";
import { expectText, useVenue } from "./support/suite.ts";

const sitDown = useVenue();

it("a card folds its working and its bad endings, a hover, a click or a key away", async () => {
  const table = await sitDown({ gm: false, dice: DISTURBED });
  const { player1 } = table;
  await askToCamp(player1);
  await player1.click("Normal");
  const card = player1.card(NIGHT, "Go back to sleep");
  await expectText(card, "If it ends badly");
  expect(await card.innerText()).not.toMatch(/against|Short rest only|No rest|Give up/);

  await card.getByText("A good place to camp").hover();
  await expectText(player1.page.getByRole("tooltip"), "Survival 14 (d20 9, +5) against DC 12");
  await card.getByText("The night is dry").click();
  await expectText(card, "d100 74 against 50");
  await card.locator("summary", { hasText: "Woken in the night" }).press("Space");
  await expectText(card, "d100 12 against 35");
  await card.getByText("If it ends badly").press("Enter");
  await expectText(card, "Short rest only No rest Give up");

  await card.getByRole("button", { name: "DC 12 Wisdom (Perception)" }).press("Enter");
  await player1.button("Normal").waitFor();
});

it("the rain falls, but not for someone who asks for no motion", async () => {
  const { page, player1 } = await sitDown({ gm: false, dice: { d20: [15], d100: [YES] } });
  await askToCamp(player1);
  await player1.click("Normal");
  const rain = player1.card("Build a bivouac").locator('[src$="rain.svg"]');
  const animation = () => rain.evaluate((image) => getComputedStyle(image).animationName);
  expect(await animation()).toBe("mc-fall");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animation()).toBe("none");
});
