import { t } from "../foundry/i18n";
import { notify, refuse } from "../foundry/notices";

const ID = "ionrift-respite";

function hasRespite(): boolean {
  return game.modules.get(ID)?.active === true;
}

/** Respite removes the healing from every rest on a client that is running one of Respite's own rests. */
export function refuseDuringRespiteRest(): void {
  if (hasRespite() && game.ionrift?.respite?.isRestActive) refuse("RespiteActive");
}

/** For after a cancelled rest. Respite has a setting that cancels every player's rest. */
export function warnIfRespiteIntercepts(): void {
  if (hasRespite() && !game.user.isGM && game.settings.get(ID, "interceptRests")) notify("warn", t("Notice.Respite"));
}
