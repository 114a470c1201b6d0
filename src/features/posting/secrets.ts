import { maySee } from "../../platform/foundry/dice";
import type { CanSee } from "../../platform/foundry/dice.rules";
import { isGM } from "../../platform/foundry/users";

/** Whether a veiled draw may go into a post. A GM sees draws that the table has not, and a post is for the table. */
export const mayPost: CanSee = (secret) => !secret || (!isGM() && maySee(secret));
