import { t } from "../../platform/foundry/i18n";
import { COINS } from "../../platform/dnd5e/purse.rules";
import { COIN_PATHS, type SheetChange, type SheetField } from "../../platform/dnd5e/rest/recovery.rules";

const FIELD_NAMES = [
  [/\.hp\./, "hitPoints"],
  [/\.hd\./, "hitDice"],
  [/\.death\./, "deathSaves"],
  [/^system\.spells\./, "slots"],
  [/\.exhaustion$/, "exhaustion"],
  [/^system\.currency\./, "coins"],
  [/^system\.resources\./, "resources"],
] as const;

export function fieldName(actor: Actor, { item, path }: SheetField): string {
  const field = FIELD_NAMES.find(([pattern]) => pattern.test(path))?.[1];
  if (field) return t(`Field.${field}`);
  return item ? (actor.items.get(item)?.name ?? t("Field.deletedItem")) : path;
}

export function describeChange(actor: Actor, change: SheetChange): string {
  const [before, after] = [change.before, change.after].map((value) => JSON.stringify(value ?? 0));
  const name = change.path.endsWith(".spent")
    ? t("Field.spent", { name: fieldName(actor, change) })
    : fieldName(actor, change);
  const coin = COINS[COIN_PATHS.indexOf(change.path)] ?? "";
  return `${name} ${before ?? ""} → ${after ?? ""} ${coin}`.trim();
}
