import { withFeatures } from "../engine/installed";
import { key } from "../platform/foundry/i18n";
import { MODULE_ID, onReadyForGM } from "../platform/foundry/module";
import { attempt } from "../platform/foundry/notices";
import { announceBacklog } from "./ledger/backlog";
import { scratchId } from "./self-check/scratch-id";
import { onChange } from "./shared/changes";
import { chatInView } from "./shared/sidebar";

// The ways into the screens. Each screen is downloaded when it is first needed.

export function openCamp(actor: Actor): void {
  attempt(async () => (await withFeatures(import("./camp/camp-window"))).showCamp(actor));
}

export function openLedger(): void {
  attempt(async () => (await withFeatures(import("./ledger/ledger-window"))).showLedger());
}

function openHouseRules(): void {
  attempt(async () => (await withFeatures(import("./house-rules/rules-window"))).showHouseRules());
}

function openSelfCheck(): void {
  attempt(async () => (await withFeatures(import("./self-check/check-window"))).showSelfCheck());
}

export function registerScreens(): void {
  registerMenu("Ledger", "book", openLedger);
  registerMenu("Rules", "scale-balanced", openHouseRules);
  registerMenu("SelfCheck", "stethoscope", openSelfCheck);
  onReadyForGM(() => {
    if (game.actors.has(scratchId())) attempt(async () => (await import("./self-check/scratch")).removeScratch());
    attempt(() => announceBacklog(openLedger));
  });
  registerCards();
  Hooks.on("renderSceneConfig", ({ document: scene }, element) => {
    attempt(async () => (await withFeatures(import("./scene/scene-config"))).addPlaceFields(scene, element));
  });
  Hooks.on("renderItemSheet5e", (sheet, element) => {
    attempt(async () => (await import("./item/item-sheet")).addRoleField(sheet, element));
  });
  onChange(({ actorId, author }) => {
    if (actorId && author && !chatInView())
      attempt(async () => (await withFeatures(import("./card/cue"))).cue(actorId, author));
  });
}

function registerCards(): void {
  let cards: typeof import("./card/messages") | undefined;
  Hooks.on("dnd5e.renderChatMessage", (message, element) => {
    if (!message.flags[MODULE_ID]) return;
    // Once loaded, nothing is awaited, so a card is drawn before its message shows.
    attempt(async () => (cards ??= await withFeatures(import("./card/messages"))).drawMessage(message, element));
  });
}

/** A settings menu wants its class at start-up, so it gets one that only opens the real window. */
function registerMenu(name: string, icon: string, open: () => void): void {
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      open();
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
