import { expect, it } from "vitest";
import { expectText, useVenue } from "./support/suite.ts";
import { crossTheDesert, DESERT } from "./support/desert.ts";

const sitDown = useVenue();

it("a party crosses six days of desert, and runs dry", async () => {
  const table = await sitDown(DESERT);
  const days: string[] = [];
  await crossTheDesert(
    table,
    async (camp, card) => void days.push(`${camp} ${await card.innerText()}`.replace(/\s+/g, " ")),
  );

  expect(days).toHaveLength(6);
  expect(days[0]).toMatch(
    /5 days of food · 3 days of water.*Food eaten: Wren and Brannoc. Water drunk: Wren and Brannoc./,
  );
  expect(days[1]).toMatch(/4 days of food · 2 days of water.*Foraged for Wren and Brannoc/);
  expect(days[3]).toMatch(/3 days of food · 1 day of water.*Water drunk: Wren and Brannoc./);
  expect(days.slice(0, 4).join()).not.toMatch(/may go without|No water/);
  for (const day of days.slice(4)) {
    expect(day).toMatch(
      /Wren and Brannoc may go without water.*No water: Wren and Brannoc. Exhaustion: Wren \+1 and Brannoc \+1./,
    );
  }
  await expectText(table.player2.card("Not enough food or water"), "Food eaten: Wren and Brannoc.");
});
