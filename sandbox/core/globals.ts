import * as objects from "../common/objects.ts";
import { OWNERSHIP_LEVELS } from "../common/permissions.ts";
import { strict } from "../common/strict.ts";
import { escapeHTML } from "../common/text.ts";
import { fetchExisting } from "../dnd5e/actors.ts";
import { activeEffectGlobal } from "../dnd5e/statuses.ts";
import { HandlebarsApplicationMixin } from "../ui/handlebars-mixin.ts";
import type { Client } from "./client.ts";
import { confirm } from "./dialogs.ts";
import { ForcedDeletion } from "./diff.ts";
import { documentGlobal } from "./document-global.ts";
import { chatMessageGlobal } from "./documents/chat-message.ts";
import { TableResult } from "./documents/roll-table.ts";
import { Token } from "./documents/scene.ts";
import { BooleanField, RegionBehaviorType, StringField } from "./region-behaviors.ts";
import { REGION_EVENTS } from "./region-events.ts";
import { rollGlobal } from "./roll.ts";
import { enrichHTML, getDragEventData, parseUuid } from "./text-editor.ts";

export type Globals = ReturnType<typeof createGlobals>;

/** Everything that a module can see of Foundry and dnd5e. */
export function createGlobals(client: Client) {
  const { registerHelper } = client.templates;
  return {
    game: client.game,
    Hooks: client.hooks,
    foundry: foundryNamespace(client),
    dnd5e: client.system.namespace,
    ui: strict("ui", {
      notifications: client.notifications,
      sidebar: client.sidebar,
      chat: strict("ui.chat", { active: true }, ["popout"]),
    }),
    CONFIG: strict("CONFIG", {
      Actor: strict("CONFIG.Actor", { documentClass: client.system.actorClass }),
      DND5E: client.system.config,
      RegionBehavior: client.regionBehaviors,
    }),
    CONST: strict("CONST", {
      DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS,
      REGION_EVENTS,
      TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    }),
    Handlebars: strict("Handlebars", { registerHelper }),
    _del: client.generation === 14 ? new ForcedDeletion() : undefined,
    Roll: rollGlobal(client),
    ChatMessage: chatMessageGlobal(client),
    Actor: documentGlobal(client, "Actor", { fetchExisting: fetchExisting.bind(null, client) }),
    ActiveEffect: activeEffectGlobal(client),
    Combat: documentGlobal(client, "Combat"),
    JournalEntry: documentGlobal(client, "JournalEntry"),
    RollTable: documentGlobal(client, "RollTable"),
    Scene: documentGlobal(client, "Scene"),
    TableResult,
    TokenDocument: Token,
    fromUuid: client.fromUuid.bind(client),
    fromUuidSync: client.fromUuidSync.bind(client),
    ...(client.system.globals as object),
  };
}

function foundryNamespace(client: Client) {
  const { host } = client;
  const utils = {
    ...objects,
    escapeHTML,
    // [types: common/utils/http]
    fetchJsonWithTimeout: async (url: string): Promise<unknown> => JSON.parse(await host.readTemplate(url)),
    parseUuid: (uuid: string) => parseUuid(client, uuid),
    randomID: (length?: number) => host.chance.id(length),
    saveDataToFile: host.saveFile.bind(host),
  };
  const data = {
    fields: strict("foundry.data.fields", { BooleanField, StringField }),
    regionBehaviors: strict("foundry.data.regionBehaviors", { RegionBehaviorType }),
  };
  const api = {
    ApplicationV2: client.ApplicationV2,
    HandlebarsApplicationMixin,
    DialogV2: strict("DialogV2", { confirm: confirm.bind(null, client) }),
  };
  const TextEditor = strict("TextEditor", {
    implementation: strict("TextEditor.implementation", {
      enrichHTML: enrichHTML.bind(null, client),
      getDragEventData,
    }),
  });
  return strict("foundry", {
    utils: strict("foundry.utils", utils),
    data: strict("foundry.data", data),
    applications: strict("foundry.applications", {
      api: strict("foundry.applications.api", api),
      handlebars: strict("foundry.applications.handlebars", client.templates),
      ux: strict("foundry.applications.ux", { TextEditor }),
      instances: client.instances,
    }),
  });
}
