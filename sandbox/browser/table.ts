// The outer page: it starts the server and gives each user a frame.
import { SEATS } from "../seed/world.ts";
import { required } from "../ui/dom.ts";
import { readAddress } from "./address.ts";
import { SharedTable } from "./shared-table.ts";

required(document, "#new-world").addEventListener("click", () => {
  SharedTable.forgetWorlds();
  location.reload();
});

try {
  const options = readAddress(location.search);
  window.table = new SharedTable(options);
  required(document, "#version").textContent = options.generation === 13 ? "13 with dnd5e 5.3" : "14 with dnd5e 6";
  for (const seat of SEATS) required(document, `[name="${seat}"]`).setAttribute("src", "/sandbox/frame.html");
} catch (error) {
  required(document, "main").textContent = (error as Error).message;
}
