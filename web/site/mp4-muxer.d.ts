// web/site.cmake puts this package beside the scripts.
export { ArrayBufferTarget, Muxer } from "mp4-muxer";
