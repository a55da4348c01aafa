// The toolbar popup: read the tab, ask the server, draw the answer.

import { explain } from "./api.js";
import { showBadge } from "./badge.js";
import { button, byId, element } from "./dom.js";
import { highlighter } from "./highlighter.js";
import { savedPort, serverOrigin, startCommand } from "./settings.js";
import { browserPage, loading, notScored, serverNotRunning } from "./states.js";
import { verdictView } from "./verdict.js";

const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
const target = { tabId: /** @type {number} */ (tab.id) };

/** @type {CallPage} */
async function callPage(name, ...args) {
  if (name === "highlight") {
    document.querySelector(".leftover")?.remove();
    await chrome.scripting.insertCSS({ target, files: ["highlight.css"] });
  }
  const [{ result }] = await chrome.scripting.executeScript({
    target,
    injectImmediately: true,
    func: (name, args) => Reflect.apply(explainNewsPage[name], undefined, args),
    args: /** @type {[keyof PageTools, unknown[]]} */ ([name, args]),
  });
  return result;
}

/**
 * The tab's page or selection, or undefined where the browser keeps extensions out.
 * @param {boolean} wholePage
 */
async function capture(wholePage) {
  try {
    // Not waiting for the page to go idle: adverts can keep it loading long after the article is there.
    await chrome.scripting.executeScript({ target, injectImmediately: true, files: ["page.js"] });
    return await callPage("capture", wholePage);
  } catch {
    return undefined;
  }
}

/** Whether the tab has gone to another page since the click. */
async function hasNavigated() {
  const { url } = await chrome.tabs.get(target.tabId);
  return url?.split("#")[0] !== tab.url?.split("#")[0];
}

/** Offers to clear what was highlighted before the popup last closed. */
function leftoverBanner() {
  const clear = button("Clear highlights", async () => {
    await callPage("clear");
    view.remove();
  });
  const view = element("div", { className: "banner leftover" }, "Passages are highlighted.", clear);
  return view;
}

function selectionBanner() {
  const whole = button("Score the whole page", () => run(true));
  return element("div", { className: "banner" }, "Only your selection was read.", whole);
}

/**
 * @param {boolean} wholePage
 * @returns {Promise<(Node | false)[]>}
 */
async function viewsOfTab(wholePage) {
  const [page, port] = await Promise.all([capture(wholePage), savedPort()]);
  if (!page) return [browserPage()];
  if (!page.isWebPage) {
    const message = "Only web pages can be read, not PDFs, images or feeds. Open the article's own page.";
    return [notScored({ cause: "not_html", message })];
  }
  const result = await explain(serverOrigin(port), page.source);
  if (!result) return [serverNotRunning(startCommand(port), () => run(wholePage))];
  if (await hasNavigated()) {
    const message = "The tab went to another page while this one was being read. Click the button again.";
    return [notScored({ cause: "navigated", message })];
  }

  const selection = page.isSelection && selectionBanner();
  if (result.status === "not_scored") return [selection, notScored(result)];
  // The badge speaks for the page, which a selection may not.
  if (!page.isSelection) await showBadge(target.tabId, result);
  const controlsFor = highlighter(callPage, "body", result.article);
  return [
    selection,
    page.hasHighlights && leftoverBanner(),
    verdictView(result, controlsFor, page.isSelection ? "Selected text" : "Untitled article"),
  ];
}

/** @param {boolean} wholePage */
async function run(wholePage) {
  byId("result").replaceChildren(loading());
  byId("result").replaceChildren(element("div", {}, ...(await viewsOfTab(wholePage))));
  // The arrow keys scroll what has the focus, and the button that led here is gone.
  byId("result").focus({ preventScroll: true });
}

byId("options").onclick = () => chrome.runtime.openOptionsPage();
await run(false);
