import type { Data, Source } from "../common/data.ts";
import { unmodelled } from "../common/strict.ts";
import type { Collection } from "../core/collection.ts";
import { ClientDocument } from "../core/documents/document.ts";
import { initialSource } from "../core/documents/initial-source.ts";
import type { Token } from "../core/documents/scene.ts";
import type { Roll } from "../core/roll.ts";
import { completeActor } from "./blank.ts";
import type { ActiveEffect5e } from "./effect.ts";
import { withExperience } from "./experience.ts";
import { type GroupData, prepareGroup, prepareVehicle, type VehicleData } from "./group.ts";
import { autoSpendHitDice, type HitDieConfig, rollHitDie } from "./hit-dice.ts";
import type { Item5e } from "./item.ts";
import { type CharacterData, prepareCreature } from "./prepare.ts";
import { completeRest, initiateRest, type RestConfig, type RestResult } from "./rest.ts";
import { type BaseActorSheet, sheetFor } from "./sheets.ts";
import {
  type D20Roll,
  initiativeRoll,
  rollAbility,
  rollSkill,
  type SkillConfig,
  type TestConfig,
} from "./skill-roll.ts";
import type { CharacterSource, GroupSource, VehicleSource } from "./sources.ts";
import { hasConditionEffect, type ToggleOptions, toggleStatusEffect } from "./statuses.ts";
import { type Beast, revertOriginalForm, transformInto } from "./transformation.ts";

type ActorData = CharacterData & GroupData & VehicleData;

/** [dnd5e: documents/actor/actor] */
export class Actor5e extends ClientDocument {
  #prepared: { source: Source; system: ActorData } | undefined;
  #sheet: BaseActorSheet | undefined;

  /** Typed as having every shape, for brevity: each type of actor has only its own. */
  get system(): ActorData {
    const source = this._source;
    if (!this.#prepared || !this.#fits(this.#prepared.source))
      this.#prepared = { source, system: this.#prepare() as ActorData };
    return this.#prepared.system;
  }

  get statuses(): Set<string> {
    return new Set(this.effects.contents.flatMap(({ active, statuses }) => (active ? [...statuses] : [])));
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

  get token(): Token | null {
    return this.parent as Token | null;
  }

  /** dnd5e links a new character's and a new group's. [dnd5e: data/actor/character and group, _preCreate] */
  get prototypeToken() {
    const actorLink = ["character", "group"].includes(this.type);
    const stored = this._source.prototypeToken as Data | undefined;
    return { name: this.name, actorLink, width: 1, height: 1, disposition: actorLink ? 1 : -1, ...stored };
  }

  get isPolymorphed(): boolean {
    return this.flags.dnd5e?.isPolymorphed === true;
  }

  get sheet(): BaseActorSheet {
    return (this.#sheet ??= sheetFor(this));
  }

  getRollData(): Data {
    return { ...this.system };
  }

  /** A token that is in no scene yet. [types: client/documents/actor] */
  async getTokenDocument(data: Data = {}): Promise<Token> {
    const source = { _id: "", flags: {}, ...this.prototypeToken, actorId: this.id, ...data };
    return this.client.instantiate("Token", initialSource(this.client, "Token", source), null) as Token;
  }

  /** Only those in the scene on view. */
  getActiveTokens(linkedOnly = false, asDocuments = false): Token[] {
    if (!asDocuments) unmodelled("tokens on the canvas");
    const tokens = this.client.game.scenes.viewed?.tokens.filter(({ actorId }) => actorId === this.id) ?? [];
    return tokens.filter((token) => (this.token ? token === this.token : token.actorLink || !linkedOnly));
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

  rollHitDie(config: HitDieConfig = {}, dialog: Data = {}, message: Data = {}): Promise<Roll[] | null> {
    if (dialog.configure) unmodelled("the dialog of a hit die's roll");
    return rollHitDie(this, config, message);
  }

  autoSpendHitDice({ threshold = 3 } = {}): Promise<number | undefined> {
    return autoSpendHitDice(this, threshold);
  }

  hasConditionEffect(consequence: string): boolean {
    return hasConditionEffect(this, consequence);
  }

  toggleStatusEffect(status: string, options: ToggleOptions = {}): Promise<ActiveEffect5e | boolean | undefined> {
    return toggleStatusEffect(this, status, options);
  }

  rollSkill(config: SkillConfig, dialog: Data = {}, message: Data = {}): Promise<D20Roll[] | null> {
    return rollSkill(this, config, dialog, message);
  }

  rollAbilityCheck(config: TestConfig, dialog: Data = {}, message: Data = {}): Promise<D20Roll[] | null> {
    return rollAbility(this, "abilityCheck", config, dialog, message);
  }

  rollSavingThrow(config: TestConfig, dialog: Data = {}, message: Data = {}): Promise<D20Roll[] | null> {
    return rollAbility(this, "savingThrow", config, dialog, message);
  }

  getInitiativeRoll(options: { disadvantage?: boolean } = {}): D20Roll {
    return initiativeRoll(this, options);
  }

  transformInto(creature: Beast): Promise<Actor5e> {
    return transformInto(this, creature);
  }

  revertOriginalForm(options: { renderSheet?: boolean } = {}): Promise<Actor5e | null | undefined> {
    return revertOriginalForm(this, options);
  }

  /** A creature's values outlast a change to its flags alone. A group looks for its members again after any change. */
  #fits(earlier: Source): boolean {
    const now = this._source;
    if (this.type === "group") return earlier === now;
    return earlier.system === now.system && earlier.items === now.items && earlier.effects === now.effects;
  }

  #prepare(): unknown {
    const { system } = completeActor(this._source, this.client.generation);
    if (this.type === "group") return prepareGroup(this, system as GroupSource);
    if (this.type === "vehicle") return prepareVehicle(this, system as VehicleSource);
    if (this.type === "npc") return withExperience(prepareCreature(this, system as CharacterSource));
    return this.type === "character" ? prepareCreature(this, system as CharacterSource) : system;
  }
}
