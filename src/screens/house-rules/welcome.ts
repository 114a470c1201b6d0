import { readableRecordOf } from "../../engine/record/store";
import { playerCharacters } from "../../platform/dnd5e/characters";
import { t } from "../../platform/foundry/i18n";
import { MODULE_ID } from "../../platform/foundry/module";
import { setting } from "../../platform/foundry/settings";
import { noticeWithButton } from "../shared/notice-with-button";
import { showHouseRules } from "./rules-window";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    /** The id of the world in which this browser last showed the notice. */
    "make-camp.welcomed": string;
  }
}

export function registerWelcome(): void {
  game.settings.register(MODULE_ID, "welcomed", { scope: "client", type: String, default: "", config: false });
}

/** Leads the GM to the starting points, once, in a world where no rules are saved and nobody has rested. */
export async function welcomeToNewWorld(): Promise<void> {
  if (setting("ruleset") || setting("welcomed") === game.world.id) return;
  if (playerCharacters().some((character) => readableRecordOf(character)?.episodes.length !== 0)) return;
  noticeWithButton(t("Rules.Welcome"), t("Rules.ChooseStart"), showHouseRules);
  await game.settings.set(MODULE_ID, "welcomed", game.world.id);
}
