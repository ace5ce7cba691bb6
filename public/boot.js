// Runs inline before the first paint. It does what cannot wait for the wasm, or must outlive it.
// It also tells a browser that it is too old, so it must run in one: see scripts/site/minify.js.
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
  systemIsDark.onchange = applyTheme;
  addEventListener("number-match:theme", applyTheme);

  // The game will choose the same language. Asking for it now saves a round trip after the wasm.
  const spoken = [...document.querySelectorAll("link[hreflang]")].map((link) => link.getAttribute("hreflang"));
  const language = [new URLSearchParams(location.search).get("lang"), settings.language, ...navigator.languages]
    .map((tag) => String(tag).toLowerCase().split("-")[0])
    .find((code) => spoken.includes(code ?? ""));
  root.dataset.firstLanguage = language ?? "en";
  if (language && language !== "en") {
    const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `locales/${language}.json` };
    addEventListener("number-match:loading", () => {
      document.head.appendChild(Object.assign(document.createElement("link"), preload));
    });
  }

  const hasDialogs = typeof HTMLDialogElement === "function" && "showModal" in HTMLDialogElement.prototype;

  /** @typedef {"BrowserTooOld" | "WasmOff" | "LoadFailed" | "Crashed"} Failure */

  /** @param {Failure} key */
  async function showFailure(key) {
    if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
    const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("failure"));
    if (dialog.hasAttribute("open")) return;
    for (const line of dialog.querySelectorAll("p")) line.hidden = line.dataset.text !== key;
    dialog.firstElementChild?.setAttribute("role", "alert");
    dialog.querySelector("button")?.addEventListener("click", () => location.reload());
    /** @param {KeyboardEvent} event */
    const keepFromGame = (event) => {
      if (!dialog.hasAttribute("open")) return;
      event.stopImmediatePropagation();
      if (event.key === "Escape") event.preventDefault();
    };
    addEventListener("keydown", keepFromGame, true);
    if (hasDialogs) {
      // The error may be a stranger's: some browsers put scripts of their own into every page.
      if (key !== "Crashed") addEventListener("number-match:ready", () => dialog.close());
      dialog.showModal();
    } else {
      dialog.setAttribute("open", "");
    }

    const code = "ready" in root.dataset ? root.lang : (language ?? "en");
    try {
      const catalogue = await (await fetch(`locales/${code}.json`)).json();
      for (const element of dialog.querySelectorAll("[data-text]")) {
        element.textContent = catalogue[element.getAttribute("data-text") ?? ""] ?? element.textContent;
      }
      dialog.lang = code;
    } catch {
      // The English in the page stands.
    }
  }

  if (!hasDialogs || typeof WebAssembly !== "object") {
    root.dataset.unsupported = "";
    void showFailure(hasDialogs ? "WasmOff" : "BrowserTooOld");
    return;
  }

  /** @param {unknown} error */
  function onError(error) {
    // The files are checked against their hashes, so one that does not compile is not damaged.
    const isRefused = error instanceof WebAssembly.CompileError || error instanceof EvalError;
    if (!("started" in root.dataset)) void showFailure(isRefused ? "BrowserTooOld" : "LoadFailed");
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
