import { expect, it } from "vitest";
import { JOURNEY } from "./support/party.ts";
import { WITH_HOME } from "../support/steps/rulesets.ts";
import type { Seat } from "./support/seat.ts";
import { NIGHT, NO, QUIET } from "./support/steps.ts";
import { expectOnSheet, expectText, useVenue } from "./support/suite.ts";
import { follow } from "./support/tour.ts";

const sitDown = useVenue();

const EXPECTED: Record<string, RegExp> = {
  "journey-window": /The Sunken Bell.*Wren 9\/28 2 .*Brannoc .*Pip .*Odo .*Ash 3\/11/,
  "journey-leg": /10 miles(?!.*Leads the party)/,
  "journey-summary": /Wren Long rest \+19.*Brannoc Long rest \+\d.*Odo Long rest.*Ash Long rest \+8/,
  "journey-absent": /Brannoc.* Can rest now.*Rest everyone/,
  "journey-catch-up": /2 rests to catch up on Catch up for 2 gp What the party did meanwhile(?!.*A night at the inn)/,
  "journey-catch-up-unfolded": /Catch up for 2 gp.*Travel.*A night at the inn.*2 gp.*Travel.*A night outdoors/,
  "journey-caught-up": /Wren, Brannoc, Pip, and Odo Long rest Paid 2 gp/,
};

it("a party travels for three days, and the player who was away for one catches up in one click", async () => {
  const table = await sitDown(JOURNEY.options);
  await follow(JOURNEY, table, (state, element) => expectText(element, EXPECTED[state]!));
  await expectOnSheet(table.player1, "Purse", "3 gp");
  await expectOnSheet(table.player2, "Purse", "10 gp");
});

it("two players who both click whatever they are offered stay in one place, and rest once a night", async () => {
  const table = await sitDown({ gm: false, settings: WITH_HOME });
  const players = [table.player1, table.player2];
  const both = async (label: string) => {
    const buttons = players.map((seat) => seat.button(label));
    for (const button of buttons) await button.waitFor();
    // The second click may come after the first has taken its button away.
    await Promise.all(buttons.map((button) => button.evaluateAll((found: HTMLElement[]) => found[0]?.click())));
    await table.settle();
  };
  const ledgerOf = (seat: Seat) =>
    seat.frame.evaluate<{ miles: number; history: { outcome: string }[] }>(
      'game.modules.get("make-camp").api.ledger(game.user.character)',
    );

  for (const seat of players) {
    await seat.say("!travel");
    await seat.fill("Distance in miles", 10);
  }
  for (const day of [1, 2, 3]) {
    await table.fix({ d100: [NO, NO] });
    await both("Set out");
    await table.fix(QUIET);
    await both("Camp here");
    const rollers = async () => {
      const counts = await Promise.all(players.map((seat) => seat.button("Normal").count()));
      return players.filter((_, index) => counts[index]);
    };
    await expect.poll(rollers, { timeout: 20_000 }).toHaveLength(1);
    await (await rollers())[0]?.click("Normal");
    for (const seat of players) {
      await seat.card(NIGHT).getByRole("button", { name: "Plan the next leg" }).waitFor();
      await expect
        .poll(async () => (await ledgerOf(seat)).history.filter(({ outcome }) => outcome === "long"))
        .toHaveLength(day);
      expect((await ledgerOf(seat)).miles).toBe(10 * day);
    }
  }
});
