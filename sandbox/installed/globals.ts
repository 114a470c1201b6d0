// What an installed system's script sees of Foundry 13. It sees more than a module does, whose globals stay strict.
import Handlebars from "handlebars";
import type { Data } from "../common/data.ts";
import * as objects from "../common/objects.ts";
import { OWNERSHIP_LEVELS } from "../common/permissions.ts";
import { escapeHTML } from "../common/text.ts";
import type { Client } from "../core/client.ts";
import { Collection } from "../core/collection.ts";
import { Compendium } from "../core/compendium.ts";
import { Combat, Combatant } from "../core/documents/combat.ts";
import { enrichHTML } from "../core/text-editor.ts";
import { ActiveEffect } from "../data-layer/active-effect.ts";
import { Actor } from "../data-layer/actor.ts";
import { chatMessageClass, type MessageConfig } from "../data-layer/chat-message.ts";
import { DataModel, TypeDataModel } from "../data-layer/data-model.ts";
import { type Config, Document } from "../data-layer/document.ts";
import * as fields from "../data-layer/fields.ts";
import { Item } from "../data-layer/item.ts";
import * as nestedFields from "../data-layer/nested-fields.ts";
import { type DiceConfig, Roll } from "../data-layer/roll.ts";
import * as terms from "../data-layer/terms.ts";
import * as utils from "../data-layer/utils.ts";
import { uuidFunctions } from "../data-layer/uuid.ts";
import { Actors } from "../dnd5e/actors.ts";
import { systemGame, systemHooks, systemUi } from "./game.ts";
import { inert, orInert } from "./inert.ts";

/** What the system extends or calls only to draw. */
const INERT_GLOBALS = `ActorSheet Application Color Folder FormApplication
  HandlebarsHelpers JournalEntry JournalEntryPage Macro matchMedia PIXI RegionBehavior RollTable Scene TokenDocument
  User`.split(/\s+/);

const CONST = orInert({
  ACTIVE_EFFECT_MODES: fields.ACTIVE_EFFECT_MODES,
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: "/sandbox/portraits/unknown.svg",
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS,
  REGION_EVENTS: { TOKEN_ENTER: "tokenEnter", TOKEN_EXIT: "tokenExit" },
  SORT_INTEGER_DENSITY: 100_000,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
});

const KEYBOARD = {
  MODIFIER_KEYS: { ALT: "Alt", CONTROL: "Control", SHIFT: "Shift" },
  MODIFIER_CODES: { Alt: [], Control: [], Shift: [] },
};

export interface CustomEnricher {
  id: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null>;
  onRender?(element: Element): void;
}

export type SystemGlobals = ReturnType<typeof createSystemGlobals>;

/** @param namespace `game.system`, which the system adds to and takes for its global. */
export function createSystemGlobals(client: Client, namespace: Data) {
  const CONFIG = createConfig();
  const documents = documentClasses(client, CONFIG);
  const { Roll, Die } = diceClasses(client, CONFIG.Dice);
  const ChatMessage = chatMessageClass(client, CONFIG.ChatMessage, Roll);
  const uuids = uuidFunctions(client);
  const { chance } = client.host;

  const foundry = {
    CONST,
    abstract: { DataModel, TypeDataModel, Document },
    applications: orInert({
      handlebars: orInert(client.templates),
      instances: client.instances,
      ux: orInert({ TextEditor: { implementation: { enrichHTML: enrichHTML.bind(null, client) } } }),
    }),
    appv1: inert,
    canvas: inert,
    data: {
      fields: { ...fields, ...nestedFields },
      validators: { isValidId: (id: string) => /^\w{16}$/.test(id) },
      CalendarData: inert,
      regionBehaviors: inert,
      TerrainData: inert,
    },
    dice: { Roll, terms: orInert({ ...terms, Die }) },
    documents: orInert({
      ...documents,
      modifyBatch: undefined,
      BaseActor: documents.Actor,
      BaseItem: documents.Item,
      BaseChatMessage: ChatMessage,
      BaseUser: { client, documentName: "User" },
      collections: orInert({ Actors, CompendiumCollection: Compendium }),
    }),
    helpers: orInert({ interaction: orInert({ KeyboardManager: KEYBOARD }) }),
    utils: {
      ...objects,
      ...utils,
      ...uuids,
      Collection,
      escapeHTML,
      debounce: (run: unknown) => run,
      getRoute: (path: string) => `/${path}`,
      logCompatibilityWarning: (warning: string) => client.host.report(new Error(warning)),
      randomID: (length?: number) => chance.id(length),
    },
  };

  return {
    ...Object.fromEntries(INERT_GLOBALS.map((name) => [name, inert])),
    ...documents,
    ...uuids,
    canvas: { ready: false },
    ChatMessage,
    Collection,
    Combat,
    Combatant,
    CONFIG,
    CONST,
    dnd5e: namespace,
    foundry,
    game: systemGame(client, namespace),
    getDocumentClass: (type: "Actor") => CONFIG[type].documentClass,
    Handlebars: Object.assign(Object.create(Handlebars) as object, {
      registerHelper(helpers: Record<string, Handlebars.HelperDelegate>) {
        for (const [name, helper] of Object.entries(helpers)) client.templates.registerHelper(name, helper);
      },
    }),
    Hooks: systemHooks(client),
    Roll,
    ui: systemUi(client),
  };
}

function createConfig() {
  const ofDocument = (name: string) => ({
    dataModels: {},
    compendiumIndexFields: [],
    typeLabels: new Proxy({}, { get: (_labels, type) => `TYPES.${name}.${String(type)}` }),
  });
  const config = {
    Actor: ofDocument("Actor"),
    Item: ofDocument("Item"),
    ActiveEffect: ofDocument("ActiveEffect"),
    ChatMessage: ofDocument("ChatMessage"),
    Combat: {},
    Combatant: {},
    Dice: { rolls: [], terms: {} },
    TextEditor: { enrichers: [] },
    compendium: { uuidRedirects: {} },
    sounds: {},
    specialStatusEffects: { DEFEATED: "dead" },
    statusEffects: [],
  };
  return orInert(config) as unknown as Config & {
    Actor: { collection: typeof Actors };
    ChatMessage: MessageConfig;
    Combat: { documentClass: typeof Combat };
    Combatant: { documentClass: typeof Combatant };
    Dice: DiceConfig;
    TextEditor: { enrichers: CustomEnricher[] };
  };
}

function documentClasses(client: Client, config: Config) {
  const own = <T extends typeof Document>(Base: T) =>
    Object.assign(class extends (Base as typeof Document) {}, { client, config }) as unknown as T;
  return { Actor: own(Actor), Item: own(Item), ActiveEffect: own(ActiveEffect) };
}

function diceClasses(client: Client, config: DiceConfig) {
  const base = class extends Roll {};
  const Die = class extends terms.DiceTerm {
    static override rollDie = (faces: number) => client.host.chance.roll(faces);
  };
  config.terms.d = Die;
  return { Roll: Object.assign(base, { client, config, base }), Die };
}
