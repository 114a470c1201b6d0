import { key, t } from "../platform/foundry/i18n";
import { MODULE_ID } from "../platform/foundry/module";
import { attempt, refuse } from "../platform/foundry/notices";
import { campSubject } from "./camp/camp-actions";
import { openCamp, showCamp } from "./camp/camp-window";
import { showLedger } from "./ledger/ledger-window";
import { mayCamp } from "./shared/glance-view";
import { showTravel } from "./travel/travel-window";

/** The key bindings, which are unbound until a user sets them, and Camp's button on a token's HUD. */
export function registerShortcuts(): void {
  bind("camp", () => showCamp(selectedActor()));
  bind("travel", () => showTravel(campSubject(selectedActor()).character));
  bind("ledger", showLedger);
  Hooks.on("renderTokenHUD", ({ document: { actor } }, element) => {
    if (actor && mayCamp(actor)) addHudButton(element, actor);
  });
}

function bind(name: "camp" | "travel" | "ledger", show: () => Promise<void>): void {
  game.keybindings.register(MODULE_ID, name, {
    name: key(`Keys.${name}`),
    restricted: name === "ledger",
    onDown() {
      attempt(show);
      return true;
    },
  });
}

/** The character or group whose token is selected, or else the user's own character. */
function selectedActor(): Actor {
  const actor = ChatMessage.getSpeakerActor(ChatMessage.getSpeaker());
  return actor && mayCamp(actor) ? actor : (game.user.character ?? refuse("NoCharacter"));
}

function addHudButton(hud: HTMLElement, actor: Actor): void {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "control-icon make-camp-hud",
    innerHTML: '<i class="fa-solid fa-fire" inert></i>',
  });
  button.setAttribute("aria-label", t("Camp"));
  button.dataset.tooltipText = t("Camp");
  button.addEventListener("click", openCamp.bind(null, actor));
  hud.querySelector(".col.right:not(:has(.make-camp-hud))")?.append(button);
}
