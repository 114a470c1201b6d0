import { key } from "../foundry/i18n";
import { MODULE_ID } from "../foundry/module";
import { attempt } from "../foundry/notices";

type OnDemand = typeof import("./on-demand");
let loaded: OnDemand | undefined;

let loading: Promise<OnDemand> | undefined;

export function load(): Promise<OnDemand> {
  return (loading ??= import("./on-demand").then(async (code) => {
    await code.loadTemplates();
    return (loaded = code);
  }));
}

/** Runs work that needs the rest of the module: at once if that is loaded, so that a card is drawn with its message. */
export function whenLoaded(work: (code: OnDemand) => unknown): void {
  attempt(() => (loaded ? work(loaded) : load().then(work)));
}

export function redrawAll(): void {
  loaded?.announce();
}

export function openCamp(actor: Actor): void {
  whenLoaded(({ showCamp }) => showCamp(actor));
}

export function registerGmTools(): void {
  registerMenu("Ledger", "book", ({ showLedger }) => showLedger());
  registerMenu("Rules", "scale-balanced", ({ showHouseRules }) => showHouseRules());
  Hooks.on("renderSceneConfig", (sheet, element) => {
    whenLoaded(({ addPlaceFields }) => {
      addPlaceFields(sheet.document, element);
    });
  });
}

/** A settings menu wants its class at start-up, so it gets one that only opens the real window. */
function registerMenu(name: string, icon: string, open: (code: OnDemand) => unknown): void {
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      whenLoaded(open);
      return Promise.resolve(this);
    }
  }
  game.settings.registerMenu(MODULE_ID, name.toLowerCase(), {
    name: key(`${name}.Title`),
    label: key(`${name}.Open`),
    hint: key(`${name}.Hint`),
    icon: `fa-solid fa-${icon}`,
    type: Launcher,
    restricted: true,
  });
}
