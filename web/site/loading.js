import createViewer from "./golad.js";
import { showProgress } from "./notice.js";
import { tr } from "./words.js";

/** @import { Page, Viewer } from "./golad.js" */

/** A module whose one function returns a vector. */
const USES_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

export function canRunHere() {
  return (
    "DecompressionStream" in window && "WebAssembly" in window && WebAssembly.validate(USES_SIMD)
  );
}

async function compile() {
  const response = await fetch(new URL("golad.wasmz", import.meta.url));
  if (!response.ok || !response.body)
    throw new Error(tr("its download failed with status {}", String(response.status)));
  const size = Number(response.headers.get("Content-Length"));
  let loaded = 0;
  /** @type {TransformStream<Uint8Array<ArrayBuffer>, BufferSource>} */
  const counter = new TransformStream({
    transform(chunk, next) {
      loaded += chunk.length;
      showProgress(loaded / size);
      next.enqueue(chunk);
    },
  });
  const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(code, { headers: { "Content-Type": "application/wasm" } }),
  );
}

/**
 * @param {Partial<Page>} page
 * @param {Record<string, string>} environment
 * @returns {Promise<Viewer>}
 */
export async function loadViewer(page, environment) {
  const code = await compile();
  return new Promise((resolve, reject) => {
    createViewer({
      page,
      preRun: [(viewer) => Object.assign(viewer.ENV, environment)],
      instantiateWasm(imports, use) {
        WebAssembly.instantiate(code, imports).then(use, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
