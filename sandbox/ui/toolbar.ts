import { escapeHTML } from "../common/text.ts";
import type { Client } from "../core/client.ts";
import { parseElement } from "./dom.ts";
import { SceneConfig } from "./scene-config.ts";
import { SettingsConfig } from "./settings-config.ts";
import { openTokenHud } from "./token-hud.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;
const REDRAW_ON = ["ready", "updateWorldTime", "userConnected", "createActor", "deleteActor"];

/** The sandbox's own way to what Foundry keeps in its sidebar: sheets, settings, the scene and the clock. */
export function createToolbar(client: Client, document: Document): HTMLElement {
  const toolbar = parseElement(document, '<nav class="sandbox-toolbar" aria-label="Table"></nav>');
  let drawn = "";
  const redraw = () => {
    const html = toolbarHtml(client);
    if (html !== drawn) toolbar.innerHTML = drawn = html;
  };
  for (const hook of REDRAW_ON) client.hooks.on(hook, redraw);

  const { game } = client;
  const actions: Partial<Record<string, (id?: string) => unknown>> = {
    sheet: (id) => game.actors.get(id)?.sheet.render({ force: true }),
    settings: () => new SettingsConfig(client).render({ force: true }),
    scene: () => game.scenes.current && new SceneConfig(game.scenes.current).render({ force: true }),
    nextScene: () =>
      (
        game.scenes.contents[game.scenes.contents.findIndex(({ active }) => active) + 1] ?? game.scenes.contents[0]
      )?.activate(),
    sidebar: () => client.sidebar.toggleExpanded(),
    hour: () => game.time.advance(HOUR),
  };
  toolbar.addEventListener("click", ({ target }) => {
    const { tool = "", id } = (target as HTMLElement).closest("button")?.dataset ?? {};
    actions[tool]?.(id);
  });
  // A portrait stands in for its actor's token.
  toolbar.addEventListener("contextmenu", (event) => {
    const { id } = (event.target as HTMLElement).closest("button")?.dataset ?? {};
    const token = game.scenes.current?.tokens.find(({ actorId }) => actorId === id);
    if (token) event.preventDefault();
    void openTokenHud(client, token);
  });
  return toolbar;
}

function toolbarHtml({ game }: Client): string {
  const { user, users, actors, scenes, time } = game;
  const iconButton = (tool: string, icon: string, label: string) =>
    `<button type="button" data-keyboard-focus="true" class="icon fa-solid ${icon}" data-tool="${tool}" aria-label="${label}" data-tooltip></button>`;
  const sheets = actors
    .filter((actor) => actor.testUserPermission(user, "OBSERVER"))
    .map(
      ({ id, name, img }) =>
        `<button type="button" data-keyboard-focus="true" class="icon" data-tool="sheet" data-id="${id}" aria-label="Open ${escapeHTML(name)}"
          data-tooltip-text="${escapeHTML(name)}"><img src="${escapeHTML(img)}" alt=""></button>`,
    );
  return `<strong>${escapeHTML(user.name)}</strong>
    ${sheets.join("")}
    ${user.isGM ? iconButton("scene", "fa-map", "Configure the scene") : ""}
    ${user.isGM && scenes.size > 1 ? iconButton("nextScene", "fa-earth-europe", "Switch scene") : ""}
    ${iconButton("settings", "fa-gears", "Game Settings")}
    <span class="status">${users.activeGM ? "" : "No GM online · "}<time>${clock(time.worldTime)}</time></span>
    ${user.isGM ? iconButton("hour", "fa-forward", "Let an hour pass") : ""}
    ${iconButton("sidebar", "fa-comments", "Show or hide the chat")}`;
}

function clock(seconds: number): string {
  return `Day ${Math.floor(seconds / DAY) + 1}, ${new Date(seconds * 1000).toISOString().slice(11, 16)}`;
}
