import { expect, it } from "vitest";
import { startUpCode } from "../../bench/bytes.ts";
import { useVenue } from "./support/suite.ts";

const sitDown = useVenue();

it("until a card or a window is needed, the browser asks only for what the start-up budget counts", async () => {
  const { player1, player2, moduleRequests } = await sitDown();
  await player1.button("Camp").waitFor();
  await player1.say("Good evening");
  await player2.card("Good evening").waitFor();
  expect(new Set(moduleRequests)).toEqual(new Set(startUpCode()));
});
