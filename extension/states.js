// What is drawn in place of a verdict.

import { announce, button, element } from "./dom.js";

/** @type {Record<string, string>} */
const HEADING_OF_CAUSE = {
  paywall: "Only a teaser is showing",
  consent_wall: "A consent page is in the way",
  not_article: "This isn't an article",
  not_html: "This isn't a web page",
  not_english: "This isn't in English",
  too_short: "Too little text to judge",
  too_large: "This page is too large",
  navigated: "The page has changed",
  server_error: "Something went wrong",
};

/**
 * @param {string} name
 * @param {string} heading
 * @param {string} message
 * @param {(Node | false)[]} actions
 */
function state(name, heading, message, ...actions) {
  announce(`${heading}. ${message}`);
  return element(
    "section",
    { className: `state ${name}` },
    element("div", { className: "sheet", ariaHidden: "true" }),
    element("h2", {}, heading),
    element("p", {}, message),
    ...actions,
  );
}

export const loading = () =>
  state("loading", "Reading the article…", "It is scored on this machine, and sent nowhere else.");

/**
 * @param {Pick<NotScored, "cause" | "message">} result
 * @param {(Node | false)[]} actions
 */
export function notScored({ cause, message }, ...actions) {
  const view = state(
    "not-scored",
    HEADING_OF_CAUSE[cause] ?? "The page couldn't be read",
    message,
    ...actions,
  );
  view.querySelector("h2")?.before(element("p", { className: "eyebrow" }, "Not scored"));
  return view;
}

export const browserPage = () =>
  state(
    "browser-page",
    "Open a news article",
    "The browser doesn't let extensions read this page. Go to an article, then click the button again.",
  );

/**
 * @param {string} command
 * @param {() => void} retry
 */
export function serverNotRunning(command, retry) {
  const copy = button("Copy", async () => {
    await navigator.clipboard.writeText(command);
    copy.textContent = "Copied";
    announce("Copied");
  });
  return state(
    "offline",
    "The server isn't running",
    "Articles are scored by a small program on your own machine. Start it in a terminal:",
    element("div", { className: "command" }, element("code", {}, command), copy),
    button("Try again", retry, "primary"),
  );
}
