// MP4 and WebM by the browser's own encoder, for web/platform/video.cpp. Each frame has its time
// stated, so a film's pace does not depend on how fast it is made.

/** @import { Viewer } from "./golad.js" */
/** @typedef {"MP4" | "WebM"} Format */
/**
 * @typedef {object} Muxer
 * @property {(chunk: EncodedVideoChunk, meta?: EncodedVideoChunkMetadata) => void} addVideoChunk
 * @property {() => void} finalize
 * @property {{ buffer: ArrayBuffer }} target
 */

/** H.264's baseline profile plays everywhere, and keeps its frames in order. */
const CODECS = { MP4: "avc1.42e034", WebM: "vp09.00.51.08" };
const MOST_WAITING_FRAMES = 4;

/** @type {(format: Format, width: number, height: number, frameRate: number) => Promise<Muxer>} */
async function loadMuxer(format, width, height, frameRate) {
  if (format === "MP4") {
    const { Muxer, ArrayBufferTarget } = await import("./mp4-muxer.js");
    return new Muxer({
      target: new ArrayBufferTarget(),
      video: { codec: "avc", width, height, frameRate },
      fastStart: "in-memory",
    });
  }
  const { Muxer, ArrayBufferTarget } = await import("./webm-muxer.js");
  return new Muxer({
    target: new ArrayBufferTarget(),
    video: { codec: "V_VP9", width, height, frameRate },
  });
}

/** One film. No call throws: the first failure is kept as `trouble`. */
class Video {
  trouble = "";
  #config;
  #framesBetweenKeys;
  #tell;
  /** @type {Muxer | undefined} */
  #muxer;
  #encoder;
  #framesIn = 0;
  #framesOut = 0;
  /** @type {Uint8Array | undefined} */
  #file;

  /**
   * @param {Format} format
   * @param {VideoEncoderConfig & { framerate: number }} config
   * @param {number} framesBetweenKeys
   * @param {() => void} tell Called whenever something has changed.
   */
  constructor(format, config, framesBetweenKeys, tell) {
    this.#config = config;
    this.#framesBetweenKeys = framesBetweenKeys;
    this.#tell = tell;
    this.#encoder = new VideoEncoder({ output: this.#take, error: this.#fail });
    this.#encoder.ondequeue = tell;
    loadMuxer(format, config.width, config.height, config.framerate)
      .then((muxer) => {
        this.#encoder.configure(config);
        this.#muxer = muxer;
        tell();
      })
      .catch(this.#fail);
  }

  /** @param {unknown} error */
  #fail = (error) => {
    this.trouble ||= String(error);
    this.#tell();
  };

  /** @type {EncodedVideoChunkOutputCallback} */
  #take = (chunk, meta) => {
    try {
      this.#muxer?.addVideoChunk(chunk, meta);
      ++this.#framesOut;
    } catch (error) {
      this.#fail(error);
    }
  };

  hasRoom() {
    return this.#muxer !== undefined && this.#encoder.encodeQueueSize < MOST_WAITING_FRAMES;
  }

  /** @param {Uint8Array} pixels Good only during the call. */
  add(pixels) {
    const { width, height, framerate } = this.#config;
    const microseconds = 1e6 / framerate;
    try {
      const frame = new VideoFrame(pixels, {
        format: "RGBX",
        codedWidth: width,
        codedHeight: height,
        timestamp: Math.round(this.#framesIn * microseconds),
        duration: Math.round(microseconds),
      });
      this.#encoder.encode(frame, { keyFrame: this.#framesIn++ % this.#framesBetweenKeys === 0 });
      frame.close();
    } catch (error) {
      this.#fail(error);
    }
  }

  finish() {
    this.#encoder
      .flush()
      .then(() => {
        if (!this.#muxer || this.#framesOut !== this.#framesIn) throw new Error("it lost frames");
        this.#muxer.finalize();
        this.#file = new Uint8Array(this.#muxer.target.buffer);
        this.#tell();
      })
      .catch(this.#fail);
  }

  isFinished() {
    return this.#file !== undefined;
  }

  size() {
    return this.#file?.length ?? 0;
  }

  /** @param {Uint8Array} bytes */
  copyTo(bytes) {
    bytes.set(this.#file ?? []);
  }

  close() {
    if (this.#encoder.state !== "closed") this.#encoder.close();
  }
}

export class Videos {
  #viewer;
  /** @type {Set<string>} */
  #formats = new Set();

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
    // A browser has it only at https:// and on localhost.
    if (!("VideoEncoder" in window)) return;
    for (const [format, codec] of Object.entries(CODECS)) {
      VideoEncoder.isConfigSupported({ codec, width: 1280, height: 720 }).then(
        ({ supported }) => supported && this.#formats.add(format),
        () => false,
      );
    }
  }

  /** @param {Format} format */
  canMake(format) {
    return this.#formats.has(format);
  }

  /** @type {(format: Format, width: number, height: number, framerate: number, bitrate: number, framesBetweenKeys: number) => Video} */
  open(format, width, height, framerate, bitrate, framesBetweenKeys) {
    const config = { codec: CODECS[format], width, height, framerate, bitrate };
    return new Video(format, config, framesBetweenKeys, () => {
      this.#viewer.encoderMoved();
    });
  }
}
