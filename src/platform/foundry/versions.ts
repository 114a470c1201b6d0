import type { Secret } from "./dice.rules";
import type { Update } from "../dnd5e/documents";
import { plainText } from "./html";

// Where Foundry 13 and 14 differ, and dnd5e 5.3 and 6.

function isFoundry13(): boolean {
  return game.release.generation < 14;
}

export function isDnd5e5(): boolean {
  return parseInt(game.system.version) < 6;
}

/** The update that deletes a key. */
export function deleteKeyUpdate(key: string): Update {
  return isFoundry13() ? { [`-=${key}`]: null } : { [key]: _del };
}

/**
 * `undefined` for a public roll. `mode` defaults to the user's roll mode. Foundry 13 calls `gm` "gmroll", and so on.
 */
export function secrecyOf(mode?: string): Secret | undefined {
  const chosen = mode ?? game.settings.get("core", isFoundry13() ? "rollMode" : "messageMode");
  const secret = (["gm", "blind", "self"] as const).find((name) => chosen === name || chosen === `${name}roll`);
  return secret && { mode: secret, roller: game.user.id };
}

/** What was typed in chat. Foundry 14's editor sends HTML; its macros, and Foundry 13, send plain text. */
export function typedText(message: string): string {
  return isFoundry13() || !message.startsWith("<") ? message : plainText(message);
}

/** The path of the level on the exhaustion effect: a flag in dnd5e 5.3, and a system field in dnd5e 6. */
export function exhaustionLevelPath(): string {
  return isDnd5e5() ? "flags.dnd5e.exhaustionLevel" : "system.level";
}
