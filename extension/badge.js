// The badge on the toolbar button.

import { summary } from "./verdict.js";

/** Highest first. */
const BADGES = [
  { band: "high", text: "HIGH", color: "#7a2fb0" },
  { band: "elevated", text: "elev", color: "#f2b632" },
  { band: "low", text: "low", color: "#5c6b66" },
];

/**
 * The badge has room for one band: the higher. Its tooltip names both.
 * @param {number} tabId
 * @param {Verdict} verdict
 */
export async function showBadge(tabId, verdict) {
  const bands = [verdict.hyperpartisan.band, verdict.fake.band];
  const [{ text, color }] = BADGES.filter(({ band }) => bands.some((reached) => reached === band));
  await Promise.all([
    chrome.action.setBadgeText({ tabId, text }),
    chrome.action.setBadgeBackgroundColor({ tabId, color }),
    chrome.action.setTitle({ tabId, title: summary(verdict) }),
  ]);
}
