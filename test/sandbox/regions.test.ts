import { describe, expect, it } from "vitest";
import { idOf, token } from "../../sandbox/seed/documents.ts";
import { CLERIC, RANGER } from "../../sandbox/seed/world.ts";
import { bareTable } from "./bare-table.ts";

const TYPE = "make-camp.place";
const square = (x) => [{ type: "rectangle", x, y: 500, width: 100, height: 100 }];

/** A region of one square, east of the party. The list holds the events that a player's client gets. */
async function town() {
  const behaviors = [{ _id: idOf("place"), type: TYPE, disabled: false }];
  const table = await bareTable({
    world: ({ Scene }) => Scene[0].regions.push({ _id: idOf("Town"), name: "Town", shapes: square(1000), behaviors }),
  });
  const heard = [];
  const note = ({ name, data }) => heard.push(`${name} ${data.token.name}${data.movement ? " moving" : ""}`);
  for (const { globals, userId } of table.seats) {
    const names = userId === table.player1.userId ? Object.values(globals.CONST.REGION_EVENTS) : [];
    globals.CONFIG.RegionBehavior.dataModels[TYPE] = class extends (
      globals.foundry.data.regionBehaviors.RegionBehaviorType
    ) {
      static defineSchema = () => ({});
      static events = Object.fromEntries(names.map((name) => [name, note]));
    };
  }
  const scene = table.gm.game.scenes.current;
  return { table, scene, heard, region: scene.regions.getName("Town") };
}

describe("region events", () => {
  it("have a movement only when the token moves", async () => {
    const { table, scene, heard } = await town();
    for (const changes of [{ x: 1000 }, { name: RANGER, x: 1010 }, { x: 0 }]) {
      await table.finish(scene.tokens.getName(RANGER).update(changes));
    }
    expect(heard).toEqual(
      ["tokenEnter", "tokenMoveIn", "tokenExit", "tokenMoveOut"].map((name) => `${name} Wren moving`),
    );
  });

  it("tell of a token that is created or deleted inside", async () => {
    const { table, scene, heard } = await town();
    const [placed] = await table.finish(scene.createEmbeddedDocuments("Token", [token(RANGER, 1000, 500)]));
    await table.finish(placed.delete());
    expect(heard).toEqual(["tokenEnter Wren", "tokenExit Wren"]);
  });

  it("tell of a new boundary, and of a behaviour that is switched off and on", async () => {
    const { table, region, heard } = await town();
    await table.finish(region.update({ shapes: square(600) }));
    for (const disabled of [true, false]) await table.finish(region.behaviors.contents[0].update({ disabled }));
    expect(heard).toEqual(["tokenEnter", "tokenExit", "tokenEnter"].map((name) => `${name} ${CLERIC}`));
  });
});

it("lets a player create or delete a token only with that permission", async () => {
  const table = await bareTable({ world: ({ User }) => void (User[2].permissions = { TOKEN_CREATE: true }) });
  const place = ({ game }) => table.finish(game.scenes.current.createEmbeddedDocuments("Token", [token(CLERIC, 0, 0)]));
  await expect(place(table.player1)).rejects.toThrow("may not create");
  const [placed] = await place(table.player2);
  await expect(table.finish(placed.delete())).rejects.toThrow("may not delete");
});
