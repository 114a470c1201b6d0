import { key, t } from "./i18n";
import { PLACE_BEHAVIOR } from "./module";

export interface RegionMarking {
  terrains(): { value: string; label: string }[];
  populations(): Record<string, string>;
  /** A token has been moved into a region that names a settlement. */
  entered(actor: Actor, settlement: string): void;
}

/** Lets a GM give part of a map a terrain, a population or a settlement's name. */
export function registerRegionBehavior(marking: RegionMarking): void {
  const { StringField } = foundry.data.fields;

  /** Offers the terrains without requiring one, so that removing a terrain leaves its regions valid. */
  class TerrainField extends StringField<{ required: true; blank: true }> {
    protected override _toInput(
      config: foundry.data.fields.DataField.ToInputConfig<string>,
    ): HTMLElement | HTMLCollection {
      return super._toInput({ ...config, options: marking.terrains(), blank: t("Map.Unset") });
    }
  }

  class PlaceBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<foundry.data.fields.DataSchema> {
    declare settlement: string;

    static override LOCALIZATION_PREFIXES = [key("Region")];

    static override defineSchema(): foundry.data.fields.DataSchema {
      return {
        terrain: new TerrainField({ required: true, blank: true }),
        population: new StringField({ required: true, blank: true, choices: () => marking.populations() }),
        settlement: new StringField({ required: true, blank: true }),
      };
    }

    static override events = {
      // Not `tokenEnter`, which also fires as a GM prepares a map. Every client hears; the mover's writes it down.
      [CONST.REGION_EVENTS.TOKEN_MOVE_IN](
        this: PlaceBehavior,
        { user, data }: RegionDocument.RegionEvent,
      ): Promise<void> {
        const actor = "token" in data && data.token instanceof TokenDocument ? data.token.actor : null;
        if (user.isSelf && actor && this.settlement) marking.entered(actor, this.settlement);
        return Promise.resolve();
      },
    };
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [PLACE_BEHAVIOR]: PlaceBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [PLACE_BEHAVIOR]: "fa-solid fa-fire" });
}
