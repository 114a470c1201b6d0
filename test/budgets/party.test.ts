import { expect, it } from "vitest";
import { BUDGETS } from "../../bench/budgets.ts";
import { partyBytesPerMember } from "../../bench/party.ts";

it("a quiet night of twelve keeps to its bytes for each member", async () => {
  expect(await partyBytesPerMember()).toBeLessThanOrEqual(BUDGETS.partyMemberBytes);
}, 120_000);
