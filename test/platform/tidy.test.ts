import { expect, it } from "vitest";
import { PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { StandIn } from "../support/stand-in.ts";
import { createTable } from "../support/table.ts";

interface Control {
  label: string;
  onClickAction(this: { document: unknown }): void;
}

interface Content {
  html: string;
  injectParams: { selector: string; position: InsertPosition };
  onRender(params: { app: { document: unknown }; element: HTMLElement }): void;
}

/** The API of Tidy 5e Sheets 13.9. [Tidy: api/Tidy5eSheetsApi; sheets/CustomContentRendererV2] */
async function tableWithTidy() {
  const registered = { character: [] as Control[], group: [] as Control[], content: [] as Content[] };
  const api = {
    models: {
      HtmlContent: function (this: object, content: Content) {
        Object.assign(this, content);
      },
    },
    registerCharacterContent: (content: Content) => registered.content.push(content),
    registerCharacterHeaderControls: ({ controls }: { controls: Control[] }) => registered.character.push(...controls),
    registerGroupHeaderControls: ({ controls }: { controls: Control[] }) => registered.group.push(...controls),
  };
  const tidy: StandIn = {
    id: "tidy5e-sheet",
    order: "after",
    load({ game, Hooks }) {
      if (game.user.name === "Player 1") Hooks.once("ready", () => Hooks.callAll("tidy5e-sheet.ready", api));
    },
  };
  return { table: await createTable({ standIns: [tidy] }), registered };
}

it("adds a working button beside the rest buttons of Tidy's character sheet", async () => {
  const { table, registered } = await tableWithTidy();
  const { player1 } = table;
  const { element } = player1.window(RANGER);
  element.innerHTML = '<div data-tidy-sheet-part="sheet-header-actions-container"></div>';
  for (const content of registered.content) {
    const { selector, position } = content.injectParams;
    element.querySelector(selector)?.insertAdjacentHTML(position, content.html);
    content.onRender({ app: { document: player1.character }, element });
  }
  await player1.page.within("[data-tidy-sheet-part]").click("Camp");
  expect(player1.windows).toContain(`Camp: ${RANGER}`);
});

it.each([
  ["character", RANGER],
  ["group", PARTY],
] as const)("opens Camp from the header of Tidy's %s sheet", async (type, name) => {
  const { table, registered } = await tableWithTidy();
  for (const control of registered[type]) control.onClickAction.call({ document: table.player1.actor(name) });
  await table.settle();
  expect(table.player1.windows).toContain(`Camp: ${name}`);
});
