import type { RestKind } from "../rules/night-schema";
import type { Character, RestConfig } from "./dnd5e";
import { t } from "./i18n";
import { notify, refuse } from "./notices";
import { playersMayRest } from "./settings";
import { pause } from "./time";

const RESPITE = "ionrift-respite";
const LONGEST_TAKEOVER_MS = 5000;

export function restMinutes(kind: RestKind): number {
  return CONFIG.DND5E.restTypes[kind].duration[game.settings.get("dnd5e", "restVariant")] ?? 0;
}

/** Runs dnd5e's own rest to its last hook; false if it was cancelled. */
export async function runSystemRest(actor: Character, kind: RestKind, options: Partial<RestConfig>): Promise<boolean> {
  // Respite strips the healing from every rest on a client that is running one of its own.
  const respite = game.modules.get(RESPITE)?.active;
  if (respite && game.ionrift?.respite?.isRestActive) refuse("RespiteActive");

  const config = {
    advanceTime: false,
    // Opens dnd5e's "players may not rest" gate, which runs before any hook. Our first hook takes it out again.
    ...(!game.user.isGM && !playersMayRest() && { request: true as const }),
    ...options,
  };
  let onCompleted: () => void;
  const completed = new Promise<void>((resolve) => (onCompleted = resolve));
  const listener = Hooks.on("dnd5e.restCompleted", (rested) => {
    if (rested === actor) onCompleted();
  });
  try {
    const started = await (kind === "long" ? actor.longRest(config) : actor.shortRest(config));
    // Rest Recovery lets the call return first, and makes the writes afterwards.
    if (started) await Promise.race([completed, pause(LONGEST_TAKEOVER_MS)]);
    else if (respite && !game.user.isGM && game.settings.get(RESPITE, "interceptRests"))
      notify("warn", t("Notice.Respite"));
    return Boolean(started);
  } finally {
    Hooks.off("dnd5e.restCompleted", listener);
  }
}

export function isInCombat(actor: Character): boolean {
  return game.combats.some(
    (combat) => combat.started && combat.combatants.some((combatant) => combatant.actorId === actor.id),
  );
}
