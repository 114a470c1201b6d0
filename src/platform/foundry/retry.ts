import { Refusal } from "./notices";

const MOST_TRIES = 4;

/** For a write in the background: if it fails, nobody is there to click again. */
export async function retrying<Result>(write: () => Promise<Result>, triesLeft = MOST_TRIES): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    if (triesLeft <= 1 || error instanceof Refusal) throw error;
    return retrying(write, triesLeft - 1);
  }
}
