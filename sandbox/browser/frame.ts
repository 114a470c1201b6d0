// One user's frame: a client that loads the module as Foundry does, through its manifest.
import { throughJson } from "../common/data.ts";
import type { Manifest, ModulePackage } from "../common/module-package.ts";
import type { Socket } from "../common/protocol.ts";
import { Client } from "../core/client.ts";
import { createGlobals } from "../core/globals.ts";
import { CREATURE_PACK } from "../seed/creatures.ts";
import { ITEM_PACKS } from "../seed/item-packs.ts";
import { idOf } from "../seed/documents.ts";
import { required } from "../ui/dom.ts";
import { showOverlandMap } from "./overland-map.ts";
import { showTooltips } from "./tooltips.ts";

const { table } = window.parent;
const { generation, lang, theme, gmOnline, chat } = table.options;

document.documentElement.lang = lang;
document.body.classList.add(`theme-${theme}`);
if (window.name === "gm" && !gmOnline) document.body.innerHTML = '<p class="away">The GM is offline.</p>';
else await join(window.name);

async function join(seat: string): Promise<void> {
  const module = JSON.parse(await fetchText("/sandbox/module.json")) as ModulePackage;
  await loadStyles(module.manifest);
  const client = new Client({
    generation,
    lang,
    module,
    document,
    socket: connect(idOf(seat)),
    chance: table.chance,
    packs: [CREATURE_PACK, ...ITEM_PACKS],
    storage: table.storageFor(seat),
    chat,
    now: Date.now,
    setTimeout: (run, delay) => setTimeout(run, delay),
    readTemplate: fetchText,
    saveFile,
    report: reportError,
  });
  Object.assign(window, createGlobals(client));
  showTooltips(client.i18n);
  showOverlandMap(client);
  followChat();
  makeRoomForWindows();

  const { id, esmodules } = module.manifest;
  for (const path of esmodules) await import(/* @vite-ignore */ `/modules/${id}/${path}`);
  await client.start();
  document.body.dataset.ready = "";
}

function connect(userId: string): Socket {
  const connection = table.world.connect(userId);
  addEventListener("pagehide", () => table.world.disconnect(connection));
  return {
    // The outer page's objects would not count as plain objects here.
    welcome: throughJson(connection.welcome),
    get closed() {
      return connection.closed;
    },
    get connected() {
      return connection.connected;
    },
    watch: (listener) => connection.watch(listener),
    send: (request) => connection.send(request),
    listen: (receive) => connection.listen(receive),
  };
}

/** A module's styles go into a layer that beats core's and the system's, whatever their specificity. */
function loadStyles({ id, styles = [] }: Manifest): Promise<unknown> {
  const style = document.createElement("style");
  style.textContent = styles.map((path) => `@import url("/modules/${id}/${path}") layer(modules);`).join("\n");
  return new Promise((resolve) => {
    style.onload = style.onerror = resolve;
    document.head.append(style);
  });
}

/** Keeps the end of the chat log in view as it grows, unless the user has scrolled away from it. */
function followChat(): void {
  const scroller = required(document, ".chat-scroll");
  let height = 0;
  new ResizeObserver(() => {
    if (scroller.scrollTop + 2 * scroller.clientHeight >= height) scroller.scrollTop = scroller.scrollHeight;
    height = scroller.scrollHeight;
  }).observe(required(scroller, ".chat-log"));
}

/** Widens the frame while it holds a window that would otherwise be squeezed. */
function makeRoomForWindows(): void {
  const desk = required(document, "#desk");
  new MutationObserver(() => {
    const widths = [...desk.children].map((child) => parseInt((child as HTMLElement).style.width) || 0);
    const frame = frameElement as HTMLElement;
    const before = frame.offsetWidth;
    frame.style.setProperty("--widest-window", `${Math.max(0, ...widths)}px`);
    if (frame.offsetWidth > before) desk.lastElementChild?.scrollIntoView({ block: "nearest" });
  }).observe(desk, { childList: true });
}

async function fetchText(path: string): Promise<string> {
  const response = await fetch(new URL(path, location.origin));
  if (!response.ok) throw new Error(`${path} could not be loaded.`);
  return response.text();
}

function saveFile(data: string, type: string, name: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
