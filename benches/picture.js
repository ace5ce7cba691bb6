// A phone's screenshot, from choosing the file to the board in the editor.
import { fileURLToPath } from "node:url";
import { slowPhone } from "./rig.js";
import { size, timing } from "./table.js";

const SCREENSHOT = fileURLToPath(new URL("../tests/data/pictures/phone.png", import.meta.url));
const PIXEL_BYTES = 1170 * 2532 * 4;
/** The browser holds the pixels as a bitmap, on a canvas, and as the data that it hands to the worker. */
const BROWSER_COPIES = 3;
const SLOWDOWN = 4;

/** @param {import("./rig.js").Rig} rig */
export async function picture(rig) {
  if (rig.isBaseline) return [];
  const { page } = await slowPhone(rig);
  await page.addInitScript(watchReader);
  const times = [];
  for (let round = 0; round < 5; round++) {
    await page.goto("about:blank");
    await page.goto("?mode=classic#solve");
    await page.getByLabel("Read a picture").setInputFiles(SCREENSHOT);
    const read = await page.waitForFunction(() => Reflect.get(window, "pictureRead"));
    const { whole, inWorker } = await read.jsonValue();
    // Chromium does not slow a worker down.
    times.push(whole + inWorker * (SLOWDOWN - 1));
  }
  const reader = page.workers().find((worker) => worker.url().includes("reader"));
  if (!reader) throw new Error("the reader's worker is gone");
  const wasm = Number(await reader.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)"));
  return [
    timing("Reading a 1170×2532 screenshot", times),
    size("The reader's wasm memory and the browser's pixels", wasm + BROWSER_COPIES * PIXEL_BYTES),
  ];
}

/** Runs in the page. It times the reading, and keeps the worker so that its memory can be read. */
function watchReader() {
  let [start, inWorker] = [0, 0];
  addEventListener("change", () => (start = performance.now()), true);
  window.Worker = class extends Worker {
    /**
     * @override
     * @param {unknown} message
     * @param {any} [transfer]
     */
    postMessage(message, transfer) {
      const asked = performance.now();
      this.addEventListener("message", (event) => (inWorker += event.timeStamp - asked), { once: true });
      super.postMessage(message, transfer);
    }
    /** @override */
    terminate() {}
  };
  new MutationObserver(() => {
    if (!document.querySelector("[data-testid=picture][data-state=read]") || "pictureRead" in window) return;
    Object.assign(window, { pictureRead: { whole: performance.now() - start, inWorker } });
  }).observe(document, { subtree: true, childList: true, attributes: true });
}
