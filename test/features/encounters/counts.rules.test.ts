import { expect, it } from "vitest";
import {
  countOfLink,
  countOfSubject,
  countsIn,
  creaturesNamed,
} from "../../../src/features/encounters/counts.rules.ts";

const GERMAN = ["zwei", "drei"];

it.each([
  ["2d6 + 1 @W", "2d6 + 1"],
  ["d4 big, grey @W", "d4"],
  ["1d4 lean and hungry @W", "1d4"],
  ["1d4 very large grey @W", "1d4"],
  ["@W 1d4", "1d4"],
  ["A pair of @W", "2"],
  ["5 (2d4) @W", "5"],
  ["2 goblins and hungry @W", undefined],
  ["2 ogres and their @W", undefined],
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
  ["2 wolves close in", ["2 Wolf"]],
  ["Two lean and hungry wolves", ["2 Wolf"]],
  ["1d4 giant rats and a wolf", ["1d4 Giant Rat", "1 Wolf"]],
  ["A pair of harpies", ["2 Harpy"]],
  ["3 ogre zombies", ["3 Ogre Zombie"]],
  ["2 wolfhounds", []],
  ["2 riders and their wolf", []],
])("“%s” names %j", (text, foes) => {
  const creatures = ["Wolf", "Giant Rat", "Harpy", "Ogre", "Ogre Zombie"].map((each) => ({ name: each }));
  const named = creaturesNamed(text, countsIn(text, GERMAN), creatures);
  expect(named.map(({ creature, count }) => `${count?.formula ?? 1} ${creature.name}`)).toEqual(foes);
});
