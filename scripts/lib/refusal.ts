/** A failure that the person at the terminal can put right, so its message is all that they need. */
export class Refusal extends Error {}

/** Runs a job, and turns a refusal into its message and a failing exit code. Any other error keeps its stack. */
export async function reportRefusal(job: () => void | Promise<void>): Promise<void> {
  try {
    await job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
