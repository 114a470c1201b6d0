import { it } from "vitest";
import { JOURNEY } from "./support/party.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";
import { follow } from "./support/tour.ts";

const sitDown = useVenue();

const EXPECTED: Record<string, RegExp> = {
  "journey-window": /Wren 9\/28 2 .*Brannoc .*Pip .*Odo .*Ash 3\/11.*The Sunken Bell/,
  "journey-leg": /10 miles.*Wren Leads the party Brannoc With the party.*Ash With the party/,
  "journey-summary": /Wren Long rest \+19.*Brannoc Long rest \+\d.*Odo Long rest.*Ash Long rest \+8/,
  "journey-absent": /Brannoc Can rest now Catch up for 2 gp/,
  "journey-catch-up": /Travel.*A night at the inn.*2 gp.*Travel.*A night outdoors.*Catch up for 2 gp/,
  "journey-caught-up": /Brannoc Long rest · Paid 2 gp.*Odo Long rest · Paid 2 gp/,
};

it("a party travels for three days, and the player who was away for one catches up in one click", async () => {
  const table = await sitDown(JOURNEY.options);
  await follow(JOURNEY, table, (state, element) => expectText(element, EXPECTED[state]!));
  await expectOnSheet(table.player1, "Purse", "3 gp");
  await expectOnSheet(table.player2, "Purse", "10 gp");
});
