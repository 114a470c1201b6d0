import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { t } from "../../platform/foundry/i18n";
import { onReadyForGM } from "../../platform/foundry/module";
import { attempt, notify } from "../../platform/foundry/notices";
import { onSettingChanged } from "../../platform/foundry/settings";
import { ownChoice, rememberChoice } from "../../platform/foundry/user-flags";
import { activeFoodModule } from "../../platform/modules/food";
import { text } from "../../platform/schema.rules";
import { suppliesIn } from "./forage.rules";

async function warnOnce(): Promise<void> {
  const other = activeFoodModule();
  if (!other || suppliesIn(rulesetOrDefault()).length === 0 || ownChoice("foodModule", text) === other.id) return;
  notify("warn", t("Provisions.OtherModule", { module: other.title }), { permanent: true });
  await rememberChoice("foodModule", other.id);
}

/** Tells each GM once that another module feeds the characters too. */
export function registerFoodModuleWarning(): void {
  const check = (): void => {
    attempt(warnOnce);
  };
  onReadyForGM(() => {
    check();
    onSettingChanged("ruleset", check);
  });
}
