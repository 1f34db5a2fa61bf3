// An extension cannot be called from outside, so each problem's tab asks whether a `submit` waits.
// The background sets the pace: a hidden tab's own timers may fire only once a minute.

void (async () => {
  // The id is gone once the extension has been removed or reloaded.
  while (chrome.runtime?.id) {
    const isAsking =
      location.pathname.startsWith("/problems/") &&
      (await chrome.runtime.sendMessage(location.href).catch(() => false));
    if (!isAsking) await new Promise((resolve) => setTimeout(resolve, 500));
  }
})();
