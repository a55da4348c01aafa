// Draws one score: a dial with the three bands, and what its band means.

import { element } from "./dom.js";

const HIGH_FROM = 0.5;
const RADIUS = 36;
/** The dial's sweep, in radians. It is open at the bottom. */
const SWEEP = (4 / 3) * Math.PI;
/** Half the gap between two bands, as a score. */
const GAP = 0.008;

/**
 * Two decimals. Rounding must not carry a score into the high band.
 * @param {number} score
 */
const shown = (score) => (score < HIGH_FROM ? Math.min(score, 0.49) : score).toFixed(2);

/**
 * @param {string} name
 * @param {Score} score
 */
export function gauge(name, score) {
  const { band, meaning, text_score = score.score } = score;
  const meter = element(
    "div",
    {
      className: "meter",
      role: "meter",
      ariaLabel: `Resemblance to ${name}`,
      ariaValueMin: "0",
      ariaValueMax: "1",
      ariaValueNow: String(score.score),
      // Without this, screen readers speak a meter as a percentage.
      ariaValueText: `${band}, ${shown(score.score)} on a scale from 0 to 1`,
    },
    dial(score),
    element("span", { className: "number" }, shown(score.score)),
    element("span", { className: "band" }, band),
  );
  return element(
    "div",
    { className: `gauge ${band}` },
    meter,
    element(
      "div",
      {},
      element("h3", {}, `Resemblance to ${name}`),
      element("p", {}, meaning),
      shown(text_score) !== shown(score.score) &&
        element("p", {}, `Without publisher ratings: ${shown(text_score)}.`),
    ),
  );
}

/** @param {Score} score */
function dial({ score, band, elevated_from }) {
  const zones = {
    low: [0, elevated_from],
    elevated: [elevated_from, HIGH_FROM],
    high: [HIGH_FROM, 1],
  };
  const drawing = shape("svg", { viewBox: "-44 -44 88 72", "aria-hidden": "true" });
  for (const [zone, [from, to]] of Object.entries(zones)) {
    const d = `M${pointAt(from + GAP)} A${RADIUS},${RADIUS} 0 0 1 ${pointAt(to - GAP)}`;
    drawing.append(shape("path", { d, class: zone === band ? "zone reached" : "zone" }));
  }
  const [cx, cy] = pointAt(score);
  drawing.append(shape("circle", { cx, cy, r: 5, class: "needle" }));
  return drawing;
}

/** @param {number} score */
function pointAt(score) {
  const angle = (score - 0.5) * SWEEP;
  return [RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)];
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, String(value));
  return created;
}

/**
 * Where each band lies on one score's dial.
 * @param {Score} score
 */
export const bandLimits = ({ elevated_from }) =>
  `elevated from ${shown(elevated_from)}, high from ${shown(HIGH_FROM)}`;
