import { expect, it } from "vitest";
import { countOfLink, countOfSubject, countsIn, creatureNamed } from "../../../src/features/encounters/counts.rules.ts";

const GERMAN = ["zwei", "drei"];

it.each([
  ["2d6 + 1 @W", "2d6 + 1"],
  ["d4 big, grey @W", "d4"],
  ["3x @W", "3"],
  ["@W x3", "3"],
  ["@W (1d4-1)", "1d4-1"],
  ["2-5 @W", "1d4+2-1"],
  ["Drei @W", "3"],
  ["[[/r 1d4 # wolves]] @W", "1d4 "],
  ["@W close in, 4 of them", "4"],
  ["Within 30 feet @W howl", undefined],
  ["DC 12 spots @W", undefined],
  ["[[/save dex 12]] @W", undefined],
  ["3 hunters and a @W", undefined],
  ["A @W guards 3 chests", undefined],
  ["After 1d4 hours @W come", undefined],
])("a linked creature in “%s” has the number %s", (text, formula) => {
  const link = { start: text.indexOf("@W"), end: text.indexOf("@W") + 2 };
  expect(countOfLink(text, countsIn(text, GERMAN), link)?.formula).toBe(formula);
});

it.each([
  ["4 of them", "4"],
  ["At 60 ft, a pack of 1d6 closes in", "1d6"],
  ["A pack of three wolves", "3"],
  ["There are 5.", "5"],
  ["It guards 3 chests", undefined],
  ["Its bite deals 2d6 piercing damage", undefined],
  ["It has 2d10 gp", undefined],
])("a wolf that is described as “%s” has the number %s", (text, formula) => {
  expect(countOfSubject(text, countsIn(text, GERMAN), "Dire Wolf", [])?.formula).toBe(formula);
});

it.each([
  [" wolves close in", "Wolf"],
  [" giant rats.", "Giant Rat"],
  [" harpies", "Harpy"],
  [" ogre zombies", "Ogre Zombie"],
  [" wolfhounds", undefined],
])("“%s” names %s", (text, name) => {
  const creatures = ["Wolf", "Giant Rat", "Harpy", "Ogre", "Ogre Zombie"].map((each) => ({ name: each }));
  expect(creatureNamed(text, creatures)?.name).toBe(name);
});
