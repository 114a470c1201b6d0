import { expect, it } from "vitest";
import type { Episode } from "../../../src/engine/episode/episode.rules.ts";
import { withProgress } from "../../../src/engine/episode/progress.rules.ts";
import { newStanding } from "../../../src/engine/record/standing.rules.ts";
import { upgraded } from "../../../src/engine/record/upgrade.rules.ts";
import { RULEBOOK } from "../../../src/features/index.ts";
import { milesBetween, wayTo } from "../../../src/features/travel/roads.rules.ts";
import { DEFAULT_RULESET } from "../../../src/rules/index.ts";

const roads = [
  { ends: ["A", "B"], miles: 20 },
  { ends: ["B", "C"], miles: 5 },
  { ends: ["A", "C"], miles: 40 },
  { ends: ["C", "D"], miles: 1 },
];

it.each([
  ["B", "A", 20],
  ["A", "C", 40],
  ["A", "D", 26],
  ["A", "A", 0],
  ["A", "E", undefined],
])("from %s to %s is %s miles", (from, to, miles) => {
  expect(milesBetween(roads, from, to)).toBe(miles);
});

it.each([
  [0, "B", { direction: "away", miles: 20 }],
  [19.5, "B", { direction: "away", miles: 1 }],
  [20, "B", { direction: "away", miles: 1 }],
  [72, "B", { direction: "back", miles: 52 }],
  [0.5, "A", { direction: "back", miles: 0.5 }],
  [72, "E", undefined],
])("%d miles out of A, the way to %s is %j", (miles, settlement, way) => {
  const standing = { ...newStanding(RULEBOOK), settlement: "A", miles, roads };
  expect(wayTo(settlement, standing, DEFAULT_RULESET)).toEqual(way);
});

it("a leg that format 1 stored is over, whatever it met", () => {
  const request = { way: "travel", approval: "needless", direction: "back", miles: 5 };
  const steps = [
    { type: "encounter", die: 1, chance: 25 },
    { type: "draw", table: "wilderness", title: "Lizards", text: "", dangerous: true },
  ];
  const ledger = { home: "", standing: {}, opened: 1, nights: [{ id: "leg", at: 0, request, steps }] };
  const { data } = upgraded({ snapshots: { 0: { ledger, published: 0 } } });
  const leg = (data as { history: Record<string, Episode> }).history["leg-open"]!;
  expect(withProgress(RULEBOOK, leg).progress.outcome).toBe("done");
  const today = { ...leg, request: { ...leg.request, stages: ["draw", "danger", "road"] } };
  expect(withProgress(RULEBOOK, today).progress.need).toBe("carryOn");
});
