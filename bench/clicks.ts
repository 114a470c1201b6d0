import type { WorldData } from "../sandbox/common/protocol.ts";
import { askToCamp, DANGER, NIGHT, NO, YES } from "../test/browser/support/steps.ts";
import { openTable } from "../test/browser/support/table.ts";
import type { Venue } from "../test/browser/support/venue.ts";
import { median, ownTime } from "./instruments.ts";

const NIGHTS = 15;

/** No campsite, a dangerous disturbance, and a long rest all the same. */
const DICE = { d20: [2], d100: [NO, YES, YES], d24: [DANGER] };

/** Each click of that night, and what the card then says. */
const CLICKS = { Normal: "No campsite here", "Rest anyway": "Danger", "Go back to sleep": "Long rest" };

/** By button, the median of the module's own milliseconds from the click until its last write has come back. */
export async function timeClicks(venue: Venue, world: WorldData): Promise<Map<string, number>> {
  const table = await openTable(venue, { gm: false, world: (data) => Object.assign(data, world) });
  const { page, player1, player2 } = table;
  // The frames share a thread, and so a profile.
  await player2.leave();
  const devtools = await page.context().newCDPSession(page);
  // After a long rest, no night has to start by travelling on.
  await player1.click("Camp");
  await player1.fill("With the party", false);
  await player1.click("Free long rest");

  const times = new Map<string, number[]>();
  for (let night = 0; night < NIGHTS; night++) {
    await table.fix(DICE);
    await askToCamp(player1);
    for (const [button, result] of Object.entries(CLICKS)) {
      await player1.button(button).waitFor();
      const time = await ownTime(devtools, async () => {
        await player1.click(button);
        await player1.card(NIGHT).getByText(result, { exact: true }).waitFor();
        await table.settle();
      });
      times.set(button, [...(times.get(button) ?? []), time]);
    }
  }
  await table.close();
  return new Map([...times].map(([button, values]) => [button, median(values)]));
}
