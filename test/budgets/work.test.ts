import { describe, expect, it } from "vitest";
import { BUDGETS } from "../../bench/budgets.ts";
import { readsOfOthersData } from "../../bench/bystander.ts";
import { writesOfQuietNight } from "../../bench/writes.ts";

describe.each([13, 14] as const)("a quiet night on Foundry %i keeps to its budget of writes", (foundry) => {
  it.each([
    ["with approval", true],
    ["with no GM online", false],
  ])("%s", async (_, gm) => {
    expect(await writesOfQuietNight({ foundry, gm })).toBeLessThanOrEqual(BUDGETS.quietNightWrites);
  });
});

it("a message or an update that is not the module's is looked at only to see whose it is", async () => {
  expect(await readsOfOthersData()).toEqual({
    chatMessage: ["message.flags"],
    actorUpdate: ["actor.id", "actor.type", "changes.flags"],
  });
});
