import { t } from "../../platform/foundry/i18n";
import { notify } from "../../platform/foundry/notices";

/** Foundry's helper also works on plain HTTP. Nothing may be awaited before it, or the browser forgets the click. */
export async function copyText(text: string, confirmation = t("Post.Copied")): Promise<void> {
  await game.clipboard.copyPlainText(text);
  notify("info", confirmation);
}
