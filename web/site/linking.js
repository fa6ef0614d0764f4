/** @import { Page, Viewer } from "./golad.js" */

/**
 * Lets the viewer call the modules that its rule compiler writes.
 * @param {Viewer} viewer
 * @returns {Pick<Page, "linkStep" | "unlinkStep">}
 */
export function linkingFor(viewer) {
  return {
    linkStep(bytes) {
      try {
        // Not asynchronously, since some callers cannot wait. Chrome allows that for 8 MB, but
        // until 2023 only for 4 KB.
        const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), {
          viewer: { memory: viewer.wasmMemory },
        });
        return viewer.addFunction(exports["step"]);
      } catch (error) {
        console.warn("This rule steps slowly, since the browser refused its code:", error);
        return 0;
      }
    },
    unlinkStep(slot) {
      viewer.removeFunction(slot);
    },
  };
}
