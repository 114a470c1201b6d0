import type { RestLength } from "./dnd5e/rest/recovery.rules";
import type {
  D20Modifiers,
  D20Roll,
  HitDieUpdates,
  Item5e,
  RestConfig,
  RestResult,
  SkillConfig,
} from "./dnd5e/documents";
import type { HeaderControl, ItemSheet, Sheet } from "./dnd5e/sheets";
import type { ItemFlags, SceneFlags } from "./foundry/flags";

// What dnd5e, Foundry 14 and this module add to Foundry 13's types.

type RestHook = (actor: Actor, config: RestConfig) => boolean | undefined;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SourceConfig {
    Actor: { character: object; group: object; vehicle: object };
    Item: { consumable: object };
  }

  interface SettingConfig {
    "make-camp.approval": string;
    "make-camp.ruleset": string;
    "make-camp.advanceClock": boolean;
    "dnd5e.allowRests": boolean;
    "dnd5e.restVariant": "normal" | "gritty" | "epic";
    "dnd5e.metricLengthUnits": boolean;
    "ionrift-respite.interceptRests": boolean;
    /** Foundry 14's name for `core.rollMode`. */
    "core.messageMode": string;
  }

  interface FlagConfig {
    Actor: {
      "make-camp"?: {
        shortRests?: number;
        aside?: Record<string, unknown>;
        journal?: object;
        companions?: Record<string, boolean>;
        trusted?: Record<string, number>;
      };
      dnd5e?: {
        originalActor?: string;
        previousActorIds?: string[];
        halflingLucky?: boolean;
        reliableTalent?: boolean;
      };
    };
    Item: { "make-camp"?: ItemFlags & { used?: number } };
    User: { "make-camp"?: { away?: boolean; deleted?: Record<string, object> } };
    ChatMessage: { "make-camp"?: object };
    Scene: {
      "make-camp"?: SceneFlags;
      calendaria?: { climateZoneOverride?: string };
    };
  }

  namespace Hooks {
    interface HookConfig {
      "dnd5e.preShortRest": RestHook;
      "dnd5e.preLongRest": RestHook;
      "dnd5e.shortRest": RestHook;
      "dnd5e.longRest": RestHook;
      "dnd5e.preRestCompleted": (actor: Actor, result: RestResult, config: RestConfig) => boolean | undefined;
      "dnd5e.restCompleted": (actor: Actor, result: RestResult, config: RestConfig) => void;
      "dnd5e.damageActor": (actor: Actor, changes: object, update: object, userId: string) => void;
      "dnd5e.preRollHitDie": (config: { subject?: Actor; denomination?: string }) => boolean | undefined;
      "dnd5e.rollHitDie": (rolls: Roll[], data: { subject: Actor; updates: HitDieUpdates }) => boolean | undefined;
      "dnd5e.postRollHitDie": (rolls: Roll[], data: { subject: Actor }) => void;
      "dnd5e.postSkillRollConfiguration": (
        rolls: D20Roll[],
        config: SkillConfig,
        dialog: object,
        message: { rollMode?: string },
      ) => void;
      "dnd5e.postActivityConsumption": (
        activity: { item: Item5e },
        usage: object,
        message: object,
        updates: { delete?: string[]; item?: { _id: string }[] },
      ) => void;
      "dnd5e.renderChatMessage": (message: ChatMessage, element: HTMLElement) => void;
      renderCharacterActorSheet: (sheet: Sheet, element: HTMLElement) => void;
      renderItemSheet5e: (sheet: ItemSheet, element: HTMLElement) => void;
      renderGroupActorSheet: (sheet: Sheet, element: HTMLElement) => void;
      getHeaderControlsCharacterActorSheet: (sheet: Sheet, controls: HeaderControl[]) => void;
      getHeaderControlsGroupActorSheet: (sheet: Sheet, controls: HeaderControl[]) => void;
      openDetachedWindow: (id: string, window: Window) => void;
      "dnd5e.getUnknownAttributeLabel": (path: string, options: { label?: string }) => void;
    }
  }
}

declare global {
  const dnd5e: {
    settings: { rulesVersion: "modern" | "legacy"; calendarConfig?: { manualRecovery?: boolean } };
    utils: {
      convertLength(value: number, from: string, to: string, options: { strict: boolean }): number;
      getPluralRules(): Intl.PluralRules;
    };
    dataModels: {
      chatMessage: { fields: { ActivationsField: { getActivations(actor: Actor, periods: string[]): string[] } } };
      fields: {
        AdvantageModeField: {
          combineFields(model: object, paths: string[]): { advantage: boolean; disadvantage: boolean };
        };
      };
      shared: {
        /** New in dnd5e 6. */
        D20RollModificationField?: {
          combineFields(model: object, paths: string[], options?: { rules: object }): D20Modifiers & { bonus: string };
        };
      };
    };
  };

  /** Foundry 14's operator for deleting a key. */
  const _del: object;

  interface CONFIG {
    DND5E: {
      /** Durations are in minutes, by rest variant. */
      restTypes: Record<
        RestLength,
        {
          duration: Record<string, number | undefined>;
          expiryEvents?: string[];
          activationPeriods?: string[];
          exhaustionDelta?: number;
        }
      >;
      /** The recovery period that each of the clock's deltas stands for. New in dnd5e 6. */
      calendarDeltasRecoveryMapping?: Map<string, string>;
      /** Experience by challenge rating from 1 up, and the low, moderate and high encounter budgets by level. */
      CR_EXP_LEVELS: number[];
      ENCOUNTER_DIFFICULTY: number[][];
      /** `standard` is the miles a day of someone with a speed of 30 feet. */
      travelPace: Record<"slow" | "normal" | "fast", { standard: number; multiplier: number }>;
      habitats: Record<string, { label: string }>;
      conditionTypes: { exhaustion?: { reduction?: { rolls?: number } } };
    };
  }

  interface ReadyGame {
    ionrift?: { respite?: { isRestActive?: boolean } };
  }
}
