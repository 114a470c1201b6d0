import * as v from "valibot";
import { text } from "../schema.rules";

/** The roll mode of a roll that is not public, and the id of the user who rolled. */
export const secret = v.object({ mode: v.picklist(["gm", "blind", "self"]), roller: text });
export type Secret = v.InferOutput<typeof secret>;

/** Whether a reader may see a roll with this mode. */
export type CanSee = (secret: Secret | undefined) => boolean;

/** The fields that every stored roll has. */
export const rolled = { secret: v.optional(secret) };
