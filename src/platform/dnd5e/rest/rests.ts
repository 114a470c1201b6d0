import { requireConnection, unlessAnswerIsLost } from "../../foundry/connection";
import { t } from "../../foundry/i18n";
import { notify, refuse } from "../../foundry/notices";
import type { Beast, Character, RestConfig } from "../documents";
import type { RestLength } from "./recovery.rules";
import { followRest } from "./rest-hooks";
import { playersMayRest } from "./rest-settings";

const RESPITE = "ionrift-respite";

/** Runs dnd5e's own rest and waits until it is recorded. `false` if it was cancelled. */
export async function runSystemRest(
  actor: Character | Beast,
  length: RestLength,
  options: Partial<RestConfig>,
): Promise<boolean> {
  // Respite strips the healing from every rest on a client that is running one of its own.
  const respite = game.modules.get(RESPITE)?.active;
  if (respite && game.ionrift?.respite?.isRestActive) refuse("RespiteActive");

  const config = {
    advanceTime: false,
    // Opens dnd5e's "players may not rest" gate, which runs before any hook. Our first hook takes it out again.
    ...(!game.user.isGM && !playersMayRest() && { request: true as const }),
    // dnd5e would take a key that is there but undefined for a choice.
    ...Object.fromEntries(Object.entries<unknown>(options).filter(([, value]) => value !== undefined)),
  };
  requireConnection();
  const start = (): Promise<object | undefined> =>
    length === "long" ? actor.longRest(config) : actor.shortRest(config);
  const rested = await unlessAnswerIsLost(followRest(actor, start));
  const intercepted = !rested && respite && !game.user.isGM && game.settings.get(RESPITE, "interceptRests");
  if (intercepted) notify("warn", t("Notice.Respite"));
  return rested;
}
