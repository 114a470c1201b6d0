import { maySee } from "../../platform/dice";
import type { Sees } from "../../platform/dice.rules";
import { isGM } from "../../platform/users";

/** Whether a veiled draw may go into a post. A GM sees draws that the table has not, and a post is for the table. */
export const mayPost: Sees = (secret) => !secret || (!isGM() && maySee(secret));
