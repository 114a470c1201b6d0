import type { Data, Source } from "../common/data.ts";
import type { Collection } from "../core/collection.ts";
import { ClientDocument } from "../core/documents/document.ts";
import type { Roll } from "../core/roll.ts";
import { rollHitDie } from "./hit-dice.ts";
import type { ActiveEffect5e, Item5e } from "./item.ts";
import { type CharacterData, type GroupData, prepareCharacter, prepareGroup } from "./prepare.ts";
import { completeRest, initiateRest, type RestConfig, type RestResult } from "./rest.ts";
import { type BaseActorSheet, CharacterActorSheet, GroupActorSheet } from "./sheets.ts";
import { type D20Roll, rollSkill, type SkillConfig } from "./skill-roll.ts";
import type { CharacterSource, GroupSource } from "./sources.ts";
import { revertOriginalForm, transformInto } from "./transformation.ts";

/** [dnd5e: documents/actor/actor] */
export class Actor5e extends ClientDocument {
  #prepared: { source: Source; system: unknown } | undefined;
  #sheet: BaseActorSheet | undefined;

  /** Typed as having both shapes, for brevity: a character has only the one, and a group the other. */
  get system(): CharacterData & GroupData {
    if (this.#prepared?.source !== this._source) this.#prepared = { source: this._source, system: this.#prepare() };
    return this.#prepared.system as CharacterData & GroupData;
  }

  get items(): Collection<Item5e> {
    return this.getEmbeddedCollection("Item") as Collection<Item5e>;
  }

  get effects(): Collection<ActiveEffect5e> {
    return this.getEmbeddedCollection("ActiveEffect") as Collection<ActiveEffect5e>;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get isPolymorphed(): boolean {
    return this.flags.dnd5e?.isPolymorphed === true;
  }

  get sheet(): BaseActorSheet {
    return (this.#sheet ??= this.type === "group" ? new GroupActorSheet(this) : new CharacterActorSheet(this));
  }

  getRollData(): Data {
    return { ...this.system };
  }

  shortRest(config: Partial<RestConfig> = {}): Promise<RestResult | undefined> {
    return this.initiateRest({ ...config, type: "short" });
  }

  longRest(config: Partial<RestConfig> = {}): Promise<RestResult | undefined> {
    return this.initiateRest({ ...config, type: "long" });
  }

  initiateRest(config: RestConfig): Promise<RestResult | undefined> {
    return initiateRest(this, config);
  }

  /** Private in dnd5e, but other modules call it. It skips the gate, the defaults and the first two hooks. */
  _rest(config: RestConfig, result: Partial<RestResult> = {}): Promise<RestResult | undefined> {
    return completeRest(this, config, result);
  }

  rollHitDie(config: { denomination?: string } = {}): Promise<Roll[] | null> {
    return rollHitDie(this, config);
  }

  rollSkill(config: SkillConfig, dialog: Data = {}, message: Data = {}): Promise<D20Roll[] | null> {
    return rollSkill(this, config, dialog, message);
  }

  transformInto(creature: { name: string }): Promise<Actor5e> {
    return transformInto(this, creature);
  }

  revertOriginalForm(options: { renderSheet?: boolean } = {}): Promise<Actor5e | null | undefined> {
    return revertOriginalForm(this, options);
  }

  #prepare(): unknown {
    const { system } = this._source;
    if (this.type === "character") return prepareCharacter(this, system as CharacterSource);
    return this.type === "group" ? prepareGroup(this, system as GroupSource) : system;
  }
}
