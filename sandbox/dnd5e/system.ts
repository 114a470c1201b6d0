import type { Data, Source } from "../common/data.ts";
import { strict } from "../common/strict.ts";
import type { Client } from "../core/client.ts";
import type { ChatMessage } from "../core/documents/chat-message.ts";
import type { ClientDocument, DocumentContext } from "../core/documents/document.ts";
import type { GameSystem, TextEnricher } from "../core/game-system.ts";
import type { SettingConfig } from "../core/settings.ts";
import { Actor5e } from "./actor.ts";
import { watchTheClock } from "./calendar.ts";
import { renderMessage } from "./cards.ts";
import { createConfig, type RestVariant } from "./config.ts";
import { ActiveEffect5e, deleteDependents } from "./effect.ts";
import { syncExhaustion } from "./exhaustion.ts";
import { recordRequestResults } from "./group-rest.ts";
import { watchHitPoints } from "./hit-points.ts";
import { Item5e } from "./item.ts";
import { combineModes, combineRolls } from "./modifiers.ts";
import { getActivations } from "./rest-card.ts";
import { enrichRollLink, listenToRollLinks, ROLL_LINK } from "./roll-links.ts";
import { convertLength } from "./units.ts";

/** [dnd5e: settings] */
const SETTINGS: Record<string, SettingConfig> = {
  allowRests: { name: "Players may rest", type: Boolean, default: true },
  restVariant: {
    name: "Length of rests",
    type: String,
    default: "normal",
    choices: { normal: "Normal", gritty: "Gritty", epic: "Epic" },
  },
  rulesVersion: { name: "Rules", type: String, default: "modern", choices: { modern: "2024", legacy: "2014" } },
  metricLengthUnits: { name: "Metric lengths", type: Boolean, default: false },
  primaryParty: { type: Object, default: { actor: null }, config: false },
  bloodied: { type: String, default: "player", config: false },
  calendarConfig: { type: Object, default: { enabled: false }, config: false },
};

interface CalendarConfig {
  enabled: boolean;
  dailyRecovery?: "" | "calendar" | "manual";
  /** dnd5e 6 only: whether a rest, rather than the clock, recovers daily uses. */
  manualRecovery?: boolean;
}

/** dnd5e on one client: its settings, its configuration and its global namespace. */
export class System implements GameSystem {
  readonly config: ReturnType<typeof createConfig>;
  readonly settings: ReturnType<typeof cachedSettings>;
  readonly namespace: Data;
  readonly actorClass = Actor5e;
  readonly enrichers: TextEnricher[];

  constructor(client: Client) {
    for (const [key, setting] of Object.entries(SETTINGS)) {
      client.settings.register("dnd5e", key, { scope: "world", config: true, ...setting });
    }
    this.config = createConfig(client.generation);
    this.settings = cachedSettings(client);
    const fields = strict("dnd5e.dataModels.fields", {
      AdvantageModeField: strict("AdvantageModeField", { combineFields: combineModes }),
    });
    const D20RollModificationField = client.generation === 14 ? { combineFields: combineRolls } : undefined;
    const shared = strict("dnd5e.dataModels.shared", { D20RollModificationField });
    const ActivationsField = strict("ActivationsField", { getActivations });
    const chatMessage = strict("dnd5e.dataModels.chatMessage", {
      fields: strict("dnd5e.dataModels.chatMessage.fields", { ActivationsField }),
    });
    const dataModels = strict("dnd5e.dataModels", { fields, shared, chatMessage });
    this.namespace = strict("dnd5e", { settings: this.settings, dataModels, utils: createUtils(client) });
    this.enrichers = [{ pattern: ROLL_LINK, enrich: ({ groups = {} }) => enrichRollLink(client, groups) }];
    recordRequestResults(client);
    watchHitPoints(client);
    syncExhaustion(client);
    deleteDependents(client);
    watchTheClock(client);
    listenToRollLinks(client);
  }

  instantiate(context: DocumentContext, source: Source): ClientDocument | undefined {
    const classes: Partial<Record<string, typeof ClientDocument<Source>>> = {
      Actor: Actor5e,
      Item: Item5e,
      ActiveEffect: ActiveEffect5e,
    };
    const DocumentClass = classes[context.type];
    return DocumentClass && new DocumentClass(context, source);
  }

  renderMessage(message: ChatMessage): Promise<HTMLElement> {
    return renderMessage(message);
  }
}

/** `dnd5e.utils`. [dnd5e: utils] */
function createUtils({ i18n, settings }: Client) {
  const defaults = { length: ["ft", "m"], travel: ["mph", "kph"] };
  const pluralRules: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {};
  return strict("dnd5e.utils", {
    convertLength,
    defaultUnits: (type: keyof typeof defaults) => defaults[type][Number(settings.get("dnd5e", "metricLengthUnits"))],
    getPluralRules: ({ type = "cardinal" }: Intl.PluralRulesOptions = {}) =>
      (pluralRules[type] ??= new Intl.PluralRules(i18n.lang, { type })),
  });
}

/** `dnd5e.settings`. [dnd5e: settings; dnd5e 6: data/settings/calendar-setting] */
export function cachedSettings({ settings, generation }: Client) {
  return strict("dnd5e.settings", {
    get allowRests() {
      return settings.get("dnd5e", "allowRests") as boolean;
    },
    get restVariant() {
      return settings.get("dnd5e", "restVariant") as RestVariant;
    },
    get rulesVersion() {
      return settings.get("dnd5e", "rulesVersion") as "modern" | "legacy";
    },
    get metricLengthUnits() {
      return settings.get("dnd5e", "metricLengthUnits") as boolean;
    },
    get calendarConfig(): CalendarConfig {
      const { enabled, dailyRecovery = "" } = settings.get("dnd5e", "calendarConfig") as CalendarConfig;
      if (generation === 13) return { enabled };
      return { enabled, dailyRecovery, manualRecovery: dailyRecovery ? dailyRecovery === "manual" : !enabled };
    },
  });
}
