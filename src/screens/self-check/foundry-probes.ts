import { itemsOf, type Character, type Update } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { reread } from "../../platform/foundry/reread";
import { serverTime } from "../../platform/foundry/time";
import { randomId } from "../../platform/foundry/users";
import { deleteKeyUpdate } from "../../platform/foundry/versions";
import { expectPresent, expectSame, type Probe } from "./probe";
import { CLASS_ID, HEALED } from "./scratch";

/** Far less than a player waits for a GM, and than a tab holds a rest. */
const CLOCK_TOLERANCE_MS = 5000;

async function asStored(actor: Character): Promise<Actor> {
  return expectPresent("database.get", await reread(actor));
}

function noting(notes: Update): Update {
  return { flags: { world: { notes } } };
}

function notesOn({ flags }: Actor): string[] {
  return Object.keys(foundry.utils.getProperty(flags, "world.notes") ?? {});
}

export const keyOrder: Probe = async (scratch) => {
  const keys = ["m", "z", "a"];
  await Promise.all(keys.map((key) => scratch.update(noting({ [key]: 1 }))));
  await scratch.update(noting({ m: 2 }));
  expectSame("client", notesOn(scratch).join(), keys.join());
  expectSame("server", notesOn(await asStored(scratch)).join(), keys.join());
};

export const keyDeletion: Probe = async (scratch) => {
  await scratch.update(noting({ kept: 1, gone: 1 }));
  await scratch.update(noting(deleteKeyUpdate("gone")));
  expectSame("keys", notesOn(await asStored(scratch)), ["kept"]);
};

export const messageId: Probe = async (scratch) => {
  const id = randomId();
  const speaker = ChatMessage.getSpeaker({ actor: scratch });
  const data = { _id: id, speaker, content: t("SelfCheck.Title"), whisper: [game.user.id] };
  expectSame("keepId", (await ChatMessage.create(data, { keepId: true }))?.id === id, true);
};

export const itemsInUpdate: Probe = async (scratch) => {
  const update: Update = { "system.attributes.hp.value": HEALED, items: [{ _id: CLASS_ID, "system.hd.spent": 1 }] };
  const before = scratch.items.size;
  await scratch.update(update);
  const items = itemsOf(await asStored(scratch));
  expectSame("items", items.length, before);
  expectSame("hd.value", items.find(({ id }) => id === CLASS_ID)?.system.hd?.value, 2);
};

export const serverClock: Probe = async (scratch) => {
  const before = serverTime();
  await scratch.update(noting({ now: 1 }));
  const stamped = expectPresent("modifiedTime", scratch._stats.modifiedTime);
  const error = Math.max(before - stamped, stamped - serverTime());
  expectSame("error in ms", error > CLOCK_TOLERANCE_MS ? error : 0, 0);
};
