// The options page.

import { isRunning } from "./api.js";
import { byId } from "./dom.js";
import { savedPort, savePort, serverOrigin, startCommand } from "./settings.js";

const CHECK_TIMEOUT_MS = 3000;

const field = /** @type {HTMLInputElement} */ (byId("port"));

byId("settings").onsubmit = async (event) => {
  event.preventDefault();
  const port = field.valueAsNumber;
  await savePort(port);
  byId("saved").textContent = (await isRunning(serverOrigin(port), AbortSignal.timeout(CHECK_TIMEOUT_MS)))
    ? `Saved. The server answers on port ${port}.`
    : `Saved. The server isn't running there yet. Start it with: ${startCommand(port)}`;
};

field.valueAsNumber = await savedPort();
