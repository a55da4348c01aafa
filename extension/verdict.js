// Draws a verdict, for the popup and the paste page. Its sentences and their order come from the server.

import { announce, element } from "./dom.js";
import { bandLimits, gauge } from "./gauge.js";
import { reasonList } from "./reasons.js";

const BANDS = {
  low: "Scores like most ordinary news. That doesn't show that it is accurate.",
  elevated: "Scores above most ordinary news, but isn't flagged.",
  high: "Flagged: it resembles stories that were rated hyperpartisan or false.",
};
const SCORES = /** @type {const} */ ([
  { key: "hyperpartisan", name: "hyperpartisan news", tab: "Hyperpartisan" },
  { key: "fake", name: "fake news", tab: "Fake news" },
]);

/**
 * Both bands in one line.
 * @param {Verdict} verdict
 */
export const summary = (verdict) =>
  SCORES.map(({ key, name }) => `Resemblance to ${name}: ${verdict[key].band}.`).join(" ");

/**
 * @param {Verdict} verdict
 * @param {(reason: Reason) => Node} controlsFor
 * @param {string} untitled What to call an article without a title.
 */
export function verdictView(verdict, controlsFor, untitled) {
  announce(summary(verdict));
  const { title, publisher, words } = verdict.article;
  return element(
    "div",
    { className: "verdict" },
    element(
      "section",
      { className: "scored" },
      element("h2", { title }, title || untitled),
      element("p", {}, publisher ? `${publisher} · ` : "", `${words.toLocaleString("en")} words`),
    ),
    element("section", { className: "gauges" }, ...SCORES.map(({ key, name }) => gauge(name, verdict[key]))),
    verdict.notices.length > 0 &&
      element("section", { className: "notices", ariaLabel: "Notices" }, list(verdict.notices)),
    why(verdict, controlsFor),
    verdict.ratings.length > 0 && ratings(verdict),
    legend(verdict),
  );
}

/**
 * What each band means.
 * @param {Verdict} verdict
 */
function legend(verdict) {
  const entries = Object.entries(BANDS).flatMap(([band, means]) => [
    element("dt", { className: band }, element("span", { className: "band" }, band)),
    element("dd", {}, means),
  ]);
  return element(
    "details",
    { className: "legend" },
    element("summary", {}, "What the bands mean"),
    element("dl", {}, ...entries),
    ...SCORES.map(({ key, tab }) => element("p", {}, `${tab}: ${bandLimits(verdict[key])}.`)),
    element("p", {}, "A score runs from 0 to 1. It measures resemblance, and no fact is checked."),
  );
}

/**
 * The reasons of one score at a time, at first those of the higher one.
 * @param {Verdict} verdict
 * @param {(reason: Reason) => Node} controlsFor
 */
function why(verdict, controlsFor) {
  const panels = SCORES.map(({ key }) => reasonList(verdict[key].reasons, controlsFor));
  const choose = (/** @type {number} */ chosen) => {
    for (const [index, panel] of panels.entries()) panel.hidden = index !== chosen;
  };
  const first = verdict.fake.score > verdict.hyperpartisan.score ? 1 : 0;
  choose(first);
  const tabs = SCORES.map(({ tab }, index) => {
    const radio = element("input", { type: "radio", name: "why", checked: index === first });
    radio.onchange = () => choose(index);
    return element("label", {}, radio, tab);
  });
  return element(
    "section",
    { className: "why" },
    element(
      "header",
      {},
      element("h3", {}, "Why"),
      element("div", { className: "tabs", role: "radiogroup", ariaLabel: "Show the reasons for" }, ...tabs),
    ),
    ...panels,
  );
}

/** @param {Verdict} verdict */
function ratings(verdict) {
  return element(
    "section",
    { className: "ratings" },
    element("h3", {}, "What raters say of the publisher"),
    list(verdict.ratings.map(({ rater, year, says }) => `${rater} (${year}): ${says}`)),
  );
}

/** @param {string[]} lines */
const list = (lines) => element("ul", {}, ...lines.map((line) => element("li", {}, line)));
