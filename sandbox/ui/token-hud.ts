import type { Data } from "../common/data.ts";
import type { Client } from "../core/client.ts";
import type { Token } from "../core/documents/scene.ts";
import { ApplicationV2 } from "./application.ts";

/**
 * A token's HUD, as a small window with none of core's buttons. [types: client/applications/hud/token-hud]
 * Its columns `.col.left` and `.col.right` are not in the types, and follow what published modules add their buttons to.
 */
export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "token-hud", window: { title: "Token HUD" }, position: { width: 160 } };

  readonly document: Token;

  constructor(client: Client, token: Token) {
    super(client);
    this.document = token;
  }

  /** The token on the canvas. */
  get object(): Pick<Token, "actor"> & { document: Token } {
    return { actor: this.document.actor, document: this.document };
  }

  protected override async _renderHTML(): Promise<string> {
    return '<div class="col left"></div><div class="col middle"></div><div class="col right"></div>';
  }
}

/** As a right click on a token does, which opens the HUD only for its owner. */
export async function openTokenHud(client: Client, token: Token | undefined): Promise<void> {
  if (token?.actor?.isOwner) await new TokenHUD(client, token).render({ force: true });
}
