import { describe, expect, it } from "vitest";
import type { Source } from "../../../sandbox/common/data.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import {
  DISTURBED,
  houseRules,
  isRested,
  makeCamp,
  night,
  rollTable,
  start,
  withForest,
} from "../../support/steps/index.ts";

describe("a terrain's table gives way to the built-in one, with a message", () => {
  const uuid = `RollTable.${idOf("Owls")}`;
  it.each<[string, Source[]]>([
    ["when it is deleted", []],
    ["when it is empty", [rollTable("Owls")]],
    ["when all is drawn", [rollTable("Owls", { name: "An owl", drawn: true })]],
    ["when it has no formula", [{ ...rollTable("Owls", { name: "An owl" }), formula: "" }]],
    ["when it points at itself", [rollTable("Owls", { type: "document", name: "An owl", documentUuid: uuid })]],
    [
      "when it points at a missing creature",
      [rollTable("Owls", { type: "document", name: "An owl", documentUuid: `Actor.${idOf("gone")}` })],
    ],
  ])("%s", async (_, tables) => {
    const { player1 } = await start({
      ...DISTURBED,
      settings: houseRules(withForest({ wakes: uuid })),
      world: ({ RollTable }) => void RollTable.push(...tables),
    });
    await makeCamp(player1);
    expect(player1.notifications).toContainEqual(expect.stringContaining("the built-in table was used"));
    expect(night(player1).text).not.toMatch(/An owl|Ask the oracle what it is/);
    await night(player1).click("Carry on");
    expect(isRested(RANGER)).toBe(true);
  });
});
