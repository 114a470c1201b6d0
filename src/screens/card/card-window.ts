import { ScreenWindow, type Context, type Options } from "../shared/screen-window";
import { mountCards } from "./card";

/** A window whose template leaves places for cards. */
export abstract class CardWindow<View> extends ScreenWindow<View> {
  protected override async _onFirstRender(context: Context, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    // A card that is folded away is not drawn until it is opened. `toggle` does not bubble.
    this.element.addEventListener("toggle", mountCards.bind(null, this.element), { capture: true });
  }

  protected override async _onRender(context: Context, options: Options): Promise<void> {
    await super._onRender(context, options);
    mountCards(this.element);
  }
}
