import { Refusal } from "./notices";

const MOST_TRIES = 4;

/** Retries a background write, which has no button that a user could click again. */
export async function retrying<Result>(write: () => Promise<Result>, triesLeft = MOST_TRIES): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    if (triesLeft <= 1 || error instanceof Refusal) throw error;
    return retrying(write, triesLeft - 1);
  }
}
