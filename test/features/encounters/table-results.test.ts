import { expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { createTable } from "../../support/table.ts";

type DrawFor = (kind: string, terrain: Data, campers: unknown[]) => Promise<{ drawn: Data }>;

async function drawFrom(result: Data): Promise<Data> {
  const results = [{ _id: idOf("result"), type: "text", range: [1, 1], ...result }];
  const table = await createTable({
    entry: "src/features/encounters/draw.ts",
    world: ({ RollTable }) => void RollTable.push({ _id: idOf("own"), name: "Own", formula: "1d1", results }),
  });
  const { exports, character } = table.player1;
  const terrain = { id: "forest", habitat: "forest", wakes: `RollTable.${idOf("own")}` };
  return (await table.finish((exports.drawFor as DrawFor)("wakes", terrain, [character]))).drawn;
}

it("reads a result's links by their labels, and keeps its secret blocks from the players", async () => {
  const description = '<p>Two @UUID[Actor.x]{wolves} pass.</p><section class="secret"><p>Werewolves.</p></section>';
  expect(await drawFrom({ name: "Tracks", description })).toMatchObject({ text: "Two wolves pass." });
});

it("finds a player foes in the compendiums that they can see", async () => {
  expect(await drawFrom({ name: "Danger: Ambush", description: "" })).toMatchObject({ dangerous: true, foes: [{}] });
});
