// The one setting: the server's port.

export const DEFAULT_PORT = 8617;
const FORMAT = 1;

/** @returns {Promise<number>} */
export async function savedPort() {
  const { port } = await chrome.storage.local.get({ port: DEFAULT_PORT });
  return Number(port);
}

/** @param {number} port */
export const savePort = (port) => chrome.storage.local.set({ format: FORMAT, port });

/** @param {number} port */
export const serverOrigin = (port) => `http://127.0.0.1:${port}`;

/** @param {number} port */
export const startCommand = (port) => `explain-news-server${port === DEFAULT_PORT ? "" : ` --port ${port}`}`;
