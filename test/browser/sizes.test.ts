import { expect, it } from "vitest";
import { FIVES, wordsShowing } from "./support/five.ts";
import { openCamp } from "./support/steps.ts";
import { useVenue } from "./support/suite.ts";
import { TOURS } from "./support/states.ts";
import { follow } from "./support/tour.ts";

const sitDown = useVenue();

const TALLEST_CAMP_PX = 800;
const TALLEST_NIGHT_PX = 700;
const MOST_WORDS = { alone: 60, party: 100 };

const PLAYS = FIVES.flatMap((tour) => ["en", "de"].map((lang) => ({ ...tour, lang })));

it.each(PLAYS)("keeps Camp and an interrupted night short for $name, in $lang", { timeout: 300_000 }, async (tour) => {
  await follow(tour, await sitDown({ ...tour.options, lang: tour.lang }), async (state, element) => {
    const isCamp = state.includes("camp");
    const height = (await element.boundingBox())?.height;
    expect.soft(height, state).toBeLessThanOrEqual(isCamp ? TALLEST_CAMP_PX : TALLEST_NIGHT_PX);
    if (!isCamp) return;
    const words = await element.evaluate(wordsShowing);
    expect
      .soft(words.length, words.join(" "))
      .toBeLessThanOrEqual(MOST_WORDS[state.includes("alone") ? "alone" : "party"]);
  });
});

it("keeps a lone character's Camp short in the wilds, on a quest and with no GM", async () => {
  const { player1 } = await sitDown({ gm: false });
  const camp = await openCamp(player1);
  await player1.fill("With the party", false, camp);
  const before = await camp.evaluate(wordsShowing);
  await player1.fill("Quest name", "The Sunken Bell", camp);
  await player1.click("Start quest", camp);
  await player1.button("End quest", camp).waitFor();
  for (const words of [before, await camp.evaluate(wordsShowing)]) {
    expect.soft(words.length, words.join(" ")).toBeLessThanOrEqual(MOST_WORDS.alone);
  }
});

it.each(["en", "de"])("keeps a lone character's Camp short after a failed night, in %s", async (lang) => {
  const tour = TOURS.find(({ name }) => name === "a wretched night")!;
  expect.assertions(1);
  await follow(tour, await sitDown({ ...tour.options, lang }), async (state, element) => {
    if (state !== "camp-no-second-try") return;
    const words = await element.evaluate(wordsShowing);
    expect(words.length, words.join(" ")).toBeLessThanOrEqual(MOST_WORDS.alone);
  });
});
