import type { Browser } from "playwright-core";
import { type Sandbox, startSandbox } from "../../../sandbox/node/server.ts";
import { launchChromium } from "./chromium.ts";

/** A sandbox server and a browser, which any number of tables share. */
export interface Venue {
  url: string;
  browser: Browser;
  close(): Promise<void>;
}

/** @param serve By default, it serves this checkout's build. */
export async function openVenue(serve: () => Promise<Sandbox> = startSandbox): Promise<Venue> {
  const browser = await launchChromium();
  const sandbox = await serve().catch(async (error: unknown) => {
    await browser.close();
    throw error;
  });
  return {
    url: sandbox.url,
    browser,
    async close() {
      await browser.close();
      await sandbox.close();
    },
  };
}
