/** A field of a region behavior. It holds text, unless it is a checkbox. With `select`, its sheet shows a list. */
export interface RegionField {
  checkbox?: true;
  select?(): { options: { value: string; label: string }[]; blank: string };
}

export interface RegionBehaviorType {
  /** As `documentTypes` in `module.json` declares it, with the module's id in front. */
  type: string;
  icon: string;
  /** The language key under which its fields have their labels and hints. */
  labels: string;
  fields: Record<string, RegionField>;
  /** Called on the client that moved a token into the region, with the behavior's values. */
  onMoveIn(actor: Actor, values: object): void;
}

export function registerRegionBehavior(behavior: RegionBehaviorType): void {
  const fieldFor = (field: RegionField): foundry.data.fields.DataField.Any => {
    if (field.checkbox) return new foundry.data.fields.BooleanField();
    // Not `choices`, which would make a region invalid when its value is later removed from the list.
    class Field extends foundry.data.fields.StringField<{ required: true; blank: true }> {
      protected override _toInput(
        config: foundry.data.fields.DataField.ToInputConfig<string>,
      ): HTMLElement | HTMLCollection {
        return super._toInput({ ...config, ...field.select?.() });
      }
    }
    return new Field({ required: true, blank: true });
  };

  class Behavior extends foundry.data.regionBehaviors.RegionBehaviorType<foundry.data.fields.DataSchema> {
    static override LOCALIZATION_PREFIXES = [behavior.labels];

    static override defineSchema(): foundry.data.fields.DataSchema {
      return Object.fromEntries(Object.entries(behavior.fields).map(([name, field]) => [name, fieldFor(field)]));
    }

    static override events = {
      // Not `tokenEnter`, which also fires while a GM prepares a map. Foundry sends the event to every client.
      [CONST.REGION_EVENTS.TOKEN_MOVE_IN](this: Behavior, { user, data }: RegionDocument.RegionEvent): Promise<void> {
        const actor = "token" in data && data.token instanceof TokenDocument ? data.token.actor : null;
        if (user.isSelf && actor) behavior.onMoveIn(actor, this);
        return Promise.resolve();
      },
    };
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [behavior.type]: Behavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [behavior.type]: `fa-solid fa-${behavior.icon}` });
}
