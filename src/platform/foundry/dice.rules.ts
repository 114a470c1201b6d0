import * as v from "valibot";
import { text } from "../schema.rules";

/** Who may see a roll's numbers, when not everyone may. */
export const secret = v.object({ mode: v.picklist(["gm", "blind", "self"]), roller: text });
export type Secret = v.InferOutput<typeof secret>;

/** Whether a reader is among them. */
export type CanSee = (secret: Secret | undefined) => boolean;

/** The fields that every stored roll has. */
export const rolled = { secret: v.optional(secret) };
