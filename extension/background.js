// Browsers reset a tab's badge when it loads a page, but not when a site swaps the article in place.
// page.js reports that, and only from tabs where the button was clicked.
chrome.runtime.onMessage.addListener((_message, { tab }) => {
  if (!tab) return;
  chrome.action.setBadgeText({ tabId: tab.id, text: "" });
  chrome.action.setTitle({ tabId: tab.id, title: chrome.runtime.getManifest().action?.default_title ?? "" });
});
