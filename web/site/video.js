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

/** The colors of `toI420`. */
const COLOR_SPACE = /** @type {const} */ ({
  matrix: "bt709",
  primaries: "bt709",
  transfer: "bt709",
  fullRange: false,
});

/**
 * Given RGB, Chromium makes a video of full range, which some players show in the wrong colors.
 * @type {(rgba: Uint8Array, width: number, height: number) => Uint8Array}
 */
function toI420(rgba, width, height) {
  const area = width * height;
  const planes = new Uint8Array(1.5 * area);
  let chroma = area;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2, ++chroma) {
      // Four pixels share their chroma. The factors are BT.709's, in 65,536ths.
      let u = 0;
      let v = 0;
      for (let corner = 0; corner < 4; ++corner) {
        const at = (y + (corner >> 1)) * width + x + (corner & 1);
        const red = rgba[4 * at] ?? 0;
        const green = rgba[4 * at + 1] ?? 0;
        const blue = rgba[4 * at + 2] ?? 0;
        planes[at] = 16 + ((11966 * red + 40254 * green + 4064 * blue + 0x8000) >> 16);
        u += -6596 * red - 22188 * green + 28784 * blue;
        v += 28784 * red - 26145 * green - 2639 * blue;
      }
      planes[chroma] = 128 + ((u + 0x20000) >> 18);
      planes[chroma + area / 4] = 128 + ((v + 0x20000) >> 18);
    }
  }
  return planes;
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
      const frame = new VideoFrame(toI420(pixels, width, height), {
        format: "I420",
        colorSpace: COLOR_SPACE,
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
