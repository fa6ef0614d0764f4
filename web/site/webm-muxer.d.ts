// web/site.cmake puts this package beside the scripts.
export { ArrayBufferTarget, Muxer } from "webm-muxer";
