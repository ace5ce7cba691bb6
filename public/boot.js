// Runs inline before the first paint. It does what cannot wait for the wasm, or must outlive it.
(() => {
  const root = document.documentElement;

  /** @type {{ theme?: unknown, language?: unknown }} */
  let settings = {};
  try {
    const stored = JSON.parse(localStorage.getItem("number-match:settings") ?? "{}");
    if (stored.version === 1) settings = stored;
  } catch {
    // Blocked or damaged storage leaves the defaults.
  }

  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  function applyTheme() {
    const setting = root.dataset.themeSetting ?? settings.theme;
    const isDark = setting === "dark" || (setting !== "light" && systemIsDark.matches);
    root.dataset.theme = isDark ? "dark" : "light";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", isDark ? "#16181d" : "#f6f1e7");
  }
  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
  addEventListener("number-match:theme", applyTheme);

  // The game will choose the same language. Asking for it now saves a round trip after the wasm.
  const spoken = [...document.querySelectorAll("link[hreflang]")].map((link) => link.getAttribute("hreflang"));
  const language = [new URLSearchParams(location.search).get("lang"), settings.language, ...navigator.languages]
    .map((tag) => String(tag).toLowerCase().split("-")[0])
    .find((code) => spoken.includes(code ?? ""));
  if (language && language !== "en") {
    const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `locales/${language}.json` };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }

  /** @param {"LoadFailed" | "Crashed"} key */
  async function showFailure(key) {
    const dialog = document.querySelector("dialog#failure");
    if (!(dialog instanceof HTMLDialogElement) || dialog.open) return;
    for (const line of dialog.querySelectorAll("p")) line.hidden = line.dataset.text !== key;
    dialog.firstElementChild?.setAttribute("role", "alert");
    dialog.querySelector("button")?.addEventListener("click", () => location.reload());
    /** @param {KeyboardEvent} event */
    const keepFromGame = (event) => {
      if (!dialog.open) return;
      event.stopImmediatePropagation();
      if (event.key === "Escape") event.preventDefault();
    };
    addEventListener("keydown", keepFromGame, true);
    // The error may be a stranger's: some browsers put scripts of their own into every page.
    if (key === "LoadFailed") addEventListener("number-match:ready", () => dialog.close());
    dialog.showModal();

    const code = "ready" in root.dataset ? root.lang : (language ?? "en");
    try {
      const catalogue = await (await fetch(`locales/${code}.json`)).json();
      for (const element of dialog.querySelectorAll("[data-text]")) {
        element.textContent = catalogue[element.getAttribute("data-text") ?? ""];
      }
      dialog.lang = code;
    } catch {
      // The English in the page stands.
    }
  }

  /** @param {unknown} error */
  function onError(error) {
    if (!("started" in root.dataset)) void showFailure("LoadFailed");
    else if (error instanceof WebAssembly.RuntimeError) void showFailure("Crashed");
  }
  /** @param {ErrorEvent} event */
  function onErrorEvent(event) {
    // A missing icon or font is no reason to stop.
    if (event.target === window || event.target instanceof HTMLScriptElement) onError(event.error);
  }
  addEventListener("number-match:crashed", () => void showFailure("Crashed"));
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  addEventListener("error", onErrorEvent, true);
})();
