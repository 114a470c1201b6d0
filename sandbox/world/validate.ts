// Foundry repairs or drops bad data in silence. The sandbox fails the write instead.
import { isWhole, listIn } from "../common/apply.ts";
import { type Data, isPlainObject, type Source } from "../common/data.ts";
import { getProperty } from "../common/objects.ts";
import { COLLECTION_FIELDS, type Operation } from "../common/protocol.ts";

/** Markup that the server removes from a message. [types: common/constants, ALLOWED_HTML_TAGS and _ATTRIBUTES] */
const STRIPPED_MARKUP = /<(?:script|style|svg|link|object|embed)\b|<\w+(?:\s+[\w-]+(?:="[^"]*")?)*\s+on\w+=/i;

/** Fields that hold whole numbers from zero up. [dnd5e: data/shared/currency, uses-field, actor/templates] */
const COUNTS =
  /^system\.(?:currency\.\w+|quantity|attributes\.(?:hp\.value|exhaustion|death\.\w+|hd\.spent)|spells\.\w+\.value|(?:uses|hd)\.spent)$/;

/** Objects that take any key. */
const FREE_FORM = ["flags", "ownership", "permissions", "system.activities"];

/** @param stored The document before an update, whose fields the update is checked against. */
export function validate({ action, type }: Operation, entry: Source, stored: Source | undefined): void {
  if (action === "create" && type !== "Setting" && !/^[a-zA-Z0-9]{16}$/.test(entry._id)) {
    throw new Error(`"${entry._id}" is no document id, which has 16 letters or digits.`);
  }
  if (type === "ChatMessage" && [entry.content, entry.flavor].some(holdsStrippedMarkup)) {
    throw new Error("The message holds markup that Foundry would remove.");
  }
  const pages = type === "JournalEntryPage" ? [entry] : listIn(entry, "pages");
  if (pages.some((page) => holdsStrippedMarkup(getProperty(page, "text.content")))) {
    throw new Error("The page holds markup that Foundry would remove.");
  }
  if (action === "create" && type === "Item" && !isWhole(entry)) throw new Error("An item needs a name and a type.");
  if (action === "create" && type === "JournalEntry" && ![entry, ...pages].every(({ name }) => name)) {
    throw new Error("A journal entry and each of its pages need a name.");
  }
  if (type === "Token" && ![entry.x ?? 0, entry.y ?? 0].every(Number.isInteger)) {
    throw new Error("A token's position is in whole pixels.");
  }
  if (action === "update" && stored) validateUpdate(entry, stored);
}

function validateUpdate(update: Data, stored: Data): void {
  validateFields(update, stored, "");
  for (const field of COLLECTION_FIELDS) {
    for (const entry of listIn(update, field)) {
      const inner = listIn(stored, field).find(({ _id }) => _id === entry._id);
      if (inner) validateUpdate(entry, inner);
      else if (!isWhole(entry))
        throw new Error(`"${entry._id}" is not in ${field}, and lacks a new one's name or type.`);
    }
  }
}

function holdsStrippedMarkup(html: unknown): boolean {
  return typeof html === "string" && STRIPPED_MARKUP.test(html);
}

/** The stored document stands in for its schema: outside the free-form objects, an update may add no field. */
function validateFields(diff: Data, stored: Data, prefix: string): void {
  for (const [key, value] of Object.entries(diff)) {
    const path = prefix + key;
    if (FREE_FORM.includes(path) || COLLECTION_FIELDS.some((field) => field === path)) continue;
    if (!(key in stored)) throw new Error(`The document has no field ${path}.`);
    if (COUNTS.test(path) && !(Number.isInteger(value) && Number(value) >= 0)) {
      throw new Error(`${path} must be a whole number from 0 up, not ${JSON.stringify(value)}.`);
    }
    const inner = stored[key];
    if (isPlainObject(value) && isPlainObject(inner)) validateFields(value, inner, `${path}.`);
  }
}
