// Who sees a roll. Foundry 14 renamed the setting and its values. [types 13 and 14: client/documents/chat-message]
import type { Data } from "../common/data.ts";
import type { Client } from "./client.ts";

interface Mode {
  label: string;
  audience: "everyone" | "gm" | "blind" | "self";
}

const MODES: Record<Client["generation"], Record<string, Mode>> = {
  13: {
    publicroll: { label: "Public roll", audience: "everyone" },
    gmroll: { label: "Private GM roll", audience: "gm" },
    blindroll: { label: "Blind GM roll", audience: "blind" },
    selfroll: { label: "Self roll", audience: "self" },
  },
  14: {
    public: { label: "Public roll", audience: "everyone" },
    gm: { label: "Private GM roll", audience: "gm" },
    blind: { label: "Blind GM roll", audience: "blind" },
    self: { label: "Self roll", audience: "self" },
    ic: { label: "In character", audience: "everyone" },
  },
};

export function modeSetting({ generation }: Client): string {
  return generation === 13 ? "rollMode" : "messageMode";
}

/** Labels by value. */
export function modeChoices({ generation }: Client): Record<string, string> {
  return Object.fromEntries(Object.entries(MODES[generation]).map(([value, { label }]) => [value, label]));
}

export function registerModeSetting(client: Client): void {
  const [publicMode] = Object.keys(MODES[client.generation]);
  client.settings.register("core", modeSetting(client), { scope: "client", type: String, default: publicMode });
}

export function currentMode(client: Client): string {
  return client.settings.get("core", modeSetting(client)) as string;
}

/** Sets `whisper` and `blind` in a message's data. In Foundry 13, "roll" stands for the user's current mode. */
export function applyMode(client: Client, data: Data, mode: string | undefined): Data {
  const useCurrent = client.generation === 13 ? mode === "roll" : mode === undefined;
  const audience = MODES[client.generation][useCurrent ? currentMode(client) : String(mode)]?.audience;
  if (!audience) throw new Error(`Foundry ${String(client.generation)} has no message mode "${String(mode)}".`);
  const { user, users } = client.game;
  const gms = users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const whisper = { everyone: [], gm: gms, blind: gms, self: [user.id] }[audience];
  return Object.assign(data, { whisper, blind: audience === "blind" });
}
