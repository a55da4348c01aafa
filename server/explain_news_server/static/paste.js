// The paste page: the popup's own view, beside the text that was scored.

import { explain } from "../extension/api.js";
import { byId, element } from "../extension/dom.js";
import { highlighter } from "../extension/highlighter.js";
import { startCommand } from "../extension/settings.js";
import { loading, notScored, serverNotRunning } from "../extension/states.js";
import { verdictView } from "../extension/verdict.js";

const field = /** @type {HTMLTextAreaElement} */ (byId("source"));
const submit = /** @type {HTMLButtonElement} */ (byId("explain"));
let latestRequest = 0;

/** @type {CallPage} */
const callPage = async (name, ...args) => Reflect.apply(explainNewsPage[name], undefined, args);

/** @param {string} text */
const isAddress = (text) => /^\S+[.:]\S+$/.test(text);

/**
 * @param {string} pasted
 * @returns {Source}
 */
function sourceOf(pasted) {
  if (isAddress(pasted)) return { url: pasted };
  return /^<[!a-z].*<\//is.test(pasted) ? { html: pasted } : { text: pasted };
}

/** @param {Verdict | NotScored | undefined} result */
function draw(result) {
  if (!result) return serverNotRunning(startCommand(Number(location.port)), run);
  if (result.status === "not_scored") return notScored(result);
  const { title, text } = result.article;
  byId("article").replaceChildren(
    ...(title ? [element("h2", {}, title)] : []),
    ...text.split("\n").map((paragraph) => element("p", {}, paragraph)),
  );
  return verdictView(result, highlighter(callPage, "#article", result.article), "Pasted text");
}

async function run() {
  const request = ++latestRequest;
  const pasted = field.value.trim();
  byId("article").replaceChildren();
  byId("result").replaceChildren(loading());
  const result = await explain(location.origin, sourceOf(pasted));
  // A slow site's answer must not replace that of something pasted since.
  if (request === latestRequest) byId("result").replaceChildren(draw(result));
}

byId("paste").onsubmit = (event) => {
  event.preventDefault();
  run();
};

field.onkeydown = (event) => {
  if (event.key !== "Enter" || !isAddress(field.value.trim())) return;
  event.preventDefault();
  submit.click();
};
