import { POPULATIONS } from "../rules/ruleset";
import { MAX_NAME_LENGTH } from "../rules/ruleset-schema";
import { key, t } from "./i18n";
import { PLACE_BEHAVIOR } from "./module";
import { terrainName } from "./names";
import { rulesetOrDefault } from "./settings";

const { StringField } = foundry.data.fields;

/** Lets a GM give part of a map a terrain, a population or a settlement's name. */
export function registerPlaceBehavior(onEnter: (actor: Actor, settlement: string) => void): void {
  class PlaceBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<foundry.data.fields.DataSchema> {
    declare settlement: string;

    static override LOCALIZATION_PREFIXES = [key("Region")];

    static override defineSchema(): foundry.data.fields.DataSchema {
      const populations = (): Record<string, string> =>
        Object.fromEntries(POPULATIONS.map((id) => [id, t(`Population.${id}`)]));
      return {
        terrain: new TerrainField({ required: true, blank: true }),
        population: new StringField({ required: true, blank: true, choices: populations }),
        settlement: new StringField({ required: true, blank: true }),
      };
    }

    static override events = {
      // Every client hears of it; the one whose user moved the token writes it down.
      [CONST.REGION_EVENTS.TOKEN_ENTER](
        this: PlaceBehavior,
        { user, data }: RegionDocument.RegionEvent,
      ): Promise<void> {
        const actor = "token" in data && data.token instanceof TokenDocument ? data.token.actor : null;
        if (user.isSelf && actor && this.settlement) onEnter(actor, this.settlement.slice(0, MAX_NAME_LENGTH));
        return Promise.resolve();
      },
    };
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [PLACE_BEHAVIOR]: PlaceBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [PLACE_BEHAVIOR]: "fa-solid fa-fire" });
}

/** Offers the ruleset's terrains without requiring one, so that removing a terrain leaves its regions valid. */
class TerrainField extends StringField<{ required: true; blank: true }> {
  protected override _toInput(
    config: foundry.data.fields.DataField.ToInputConfig<string>,
  ): HTMLElement | HTMLCollection {
    const options = rulesetOrDefault().terrains.map(({ id }) => ({ value: id, label: terrainName(id) }));
    return super._toInput({ ...config, options, blank: t("Map.Unset") });
  }
}
