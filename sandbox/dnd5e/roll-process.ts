// The steps and hooks that all of dnd5e's rolls share. [dnd5e: dice/basic-roll, build]
import type { Data } from "../common/data.ts";
import { expandObject } from "../common/objects.ts";
import { capitalize } from "../common/text.ts";
import type { Client } from "../core/client.ts";
import { createMessage, getSpeaker } from "../core/documents/chat-message.ts";
import { applyMode, currentMode } from "../core/message-modes.ts";
import type { Roll } from "../core/roll.ts";
import type { Actor5e } from "./actor.ts";

export interface RollMessageConfig {
  create?: boolean;
  /** Set by the dialog. If there was none, it may be missing. */
  rollMode?: string;
  data: Data;
}

export interface RollProcess {
  config: { hookNames: string[] };
  dialog: { configure?: boolean };
  message: RollMessageConfig;
}

/** The user's own mode, with Foundry 14's "in character" taken as public. */
export function defaultMode(client: Client): string {
  const mode = currentMode(client);
  return mode === "ic" ? "public" : mode;
}

export function rollMessage(actor: Actor5e, flavor: string): RollMessageConfig {
  return { create: true, data: { flavor, speaker: getSpeaker(actor.client, { actor }) } };
}

/**
 * Configures, evaluates and posts rolls. A cancelled roll gives an empty list.
 * @param configure Makes the rolls. The hooks after it run even when it gives none, as after a closed dialog.
 */
export async function buildRolls<R extends Roll>(
  client: Client,
  process: RollProcess,
  configure: () => Promise<R[]>,
): Promise<R[]> {
  const { config, dialog, message } = process;
  const names = [...config.hookNames.map(capitalize), ""];
  const before = names.flatMap((name) => [`dnd5e.preRoll${name}`, `dnd5e.preRoll${name}V2`]);
  if (!before.every((hook) => client.hooks.call(hook, config, dialog, message))) return [];

  const rolls = await configure();
  const after = names.map((name) => `dnd5e.post${name}RollConfiguration`);
  if (!after.every((hook) => client.hooks.call(hook, rolls, config, dialog, message)) || rolls.length === 0) return [];

  for (const roll of rolls) await roll.evaluate();
  const data = applyMode(client, { ...expandObject(message.data), rolls }, message.rollMode ?? defaultMode(client));
  if (message.create === false) message.data = data;
  else await createMessage(client, data);
  return rolls;
}
