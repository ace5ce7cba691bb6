// Runs inline before the first paint. A tab that is reloaded under the boss view must not show the game meanwhile.
try {
  const [visit] = performance.getEntriesByType("navigation");
  const isReturn = visit instanceof PerformanceNavigationTiming && visit.type !== "navigate";
  const title = JSON.parse(sessionStorage.getItem("number-match:boss-title") ?? "null");
  if (isReturn && typeof title === "string") {
    document.documentElement.dataset.boss = "";
    document.title = title;
    document.querySelector("link[rel=icon]")?.setAttribute("href", "icons/sheet.svg");
  }
} catch {
  // With storage blocked or damaged, the game opens as usual.
}
