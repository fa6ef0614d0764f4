// The page's GPU, for web/platform/webgpu.cpp. All steppers share one device, until that is lost.

/** @import { Viewer } from "./golad.js" */

/** As in gpu/shader/trace.h: the buffers that a shader reads. Then come its output and its arguments. */
const INPUTS = 4;
const ARGUMENT_BYTES = 128;
/** Each dispatch of one submission has its arguments at a multiple of this. */
const ARGUMENT_PITCH = 256;
const MOST_DISPATCHES = 256;
const MOST_PIPELINES = 64;

class Gpu {
  #device;
  #layout;
  #arguments;
  #unusedInput;
  #waitingArguments = new Uint8Array(ARGUMENT_PITCH * MOST_DISPATCHES);
  /** @type {{ encoder: GPUCommandEncoder, pass: GPUComputePassEncoder, count: number } | undefined} */
  #waiting;
  /** @type {Map<string, Promise<GPUComputePipeline>>} */
  #pipelines = new Map();
  /** Why the device can no longer be trusted, or nothing. */
  failure = "";

  /**
   * @param {GPUAdapter} adapter
   * @param {GPUDevice} device
   */
  constructor({ info }, device) {
    this.#device = device;
    this.vendor = info.vendor;
    this.name = info.description || `${info.vendor} ${info.architecture}`.trim() || "this GPU";
    this.isFallback = info.isFallbackAdapter;
    this.smallestSubgroup = device.features.has("subgroups") ? (info.subgroupMinSize ?? 0) : 0;
    this.largestBuffer = Math.min(
      device.limits.maxStorageBufferBindingSize,
      device.limits.maxBufferSize,
    );
    this.mostGroups = device.limits.maxComputeWorkgroupsPerDimension;

    /** @type {GPUBufferBindingType[]} */
    const types = [
      ...Array.from({ length: INPUTS }, () => /** @type {const} */ ("read-only-storage")),
      "storage",
      "uniform",
    ];
    this.#layout = device.createBindGroupLayout({
      entries: types.map((type, binding) => ({
        binding,
        visibility: GPUShaderStage.COMPUTE,
        buffer: { type },
      })),
    });
    this.#arguments = device.createBuffer({
      size: this.#waitingArguments.length,
      usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
    });
    this.#unusedInput = this.makeBuffer(4);
    void device.lost.then(({ message }) => (this.failure ||= message || "the device was lost"));
    device.onuncapturederror = ({ error }) => (this.failure ||= error.message);
  }

  /** @param {number} size */
  makeBuffer(size) {
    return this.#device.createBuffer({
      size,
      usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST,
    });
  }

  /** Nothing if there is no room. @param {number} size */
  async makeLargeBuffer(size) {
    this.#device.pushErrorScope("out-of-memory");
    const buffer = this.makeBuffer(size);
    return (await this.#device.popErrorScope()) ? undefined : buffer;
  }

  /** @param {GPUBuffer | GPUComputePipeline} object */
  release(object) {
    if (!(object instanceof GPUBuffer)) return;
    this.#submit();
    object.destroy();
  }

  /** @type {(buffer: GPUBuffer, bytes: Uint8Array<ArrayBuffer>) => void} */
  write(buffer, bytes) {
    this.#submit();
    this.#device.queue.writeBuffer(buffer, 0, bytes);
  }

  /**
   * Gives a mapped copy of the buffer's start, for `takeFetched`.
   * @type {(buffer: GPUBuffer, size: number) => Promise<GPUBuffer>}
   */
  async fetch(buffer, size) {
    this.#submit();
    const copy = this.#device.createBuffer({
      size,
      usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
    });
    const encoder = this.#device.createCommandEncoder();
    encoder.copyBufferToBuffer(buffer, 0, copy, 0, size);
    this.#device.queue.submit([encoder.finish()]);
    await copy
      .mapAsync(GPUMapMode.READ)
      .catch((/** @type {unknown} */ error) => (this.failure ||= String(error)));
    if (this.failure) throw new Error(this.failure);
    return copy;
  }

  /** @type {(copy: GPUBuffer, into: Uint8Array) => boolean} */
  takeFetched(copy, into) {
    // The device may have been lost since the copy was mapped.
    if (copy.mapState !== "mapped") return false;
    into.set(new Uint8Array(copy.getMappedRange()));
    copy.destroy();
    return true;
  }

  /** A lost device reports its queue as done, but cannot map a buffer. */
  async finish() {
    (await this.fetch(this.#unusedInput, 4)).destroy();
  }

  /** @param {string} code */
  async compile(code) {
    if (this.#pipelines.size >= MOST_PIPELINES) this.#pipelines.clear();
    const pipeline =
      this.#pipelines.get(code) ??
      this.#device.createComputePipelineAsync({
        layout: this.#device.createPipelineLayout({ bindGroupLayouts: [this.#layout] }),
        compute: { module: this.#device.createShaderModule({ code }), entryPoint: "main" },
      });
    this.#pipelines.set(code, pipeline);
    return pipeline.catch((/** @type {unknown} */ error) => {
      throw new Error(this.failure || String(error));
    });
  }

  /** @type {(pipeline: GPUComputePipeline, buffers: (GPUBuffer | undefined)[], values: Uint8Array, groups: number) => void} */
  run(pipeline, buffers, values, groups) {
    if (!this.#waiting) {
      const encoder = this.#device.createCommandEncoder();
      this.#waiting = { encoder, pass: encoder.beginComputePass(), count: 0 };
    }
    const { pass } = this.#waiting;
    const offset = ARGUMENT_PITCH * this.#waiting.count++;
    this.#waitingArguments.set(values, offset);
    const resources = [
      ...buffers.map((buffer) => ({ buffer: buffer ?? this.#unusedInput })),
      { buffer: this.#arguments, offset, size: ARGUMENT_BYTES },
    ];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, this.#device.createBindGroup({ layout: this.#layout, entries }));
    pass.dispatchWorkgroups(groups);
    if (this.#waiting.count === MOST_DISPATCHES) this.#submit();
  }

  #submit() {
    if (!this.#waiting) return;
    const { encoder, pass, count } = this.#waiting;
    this.#waiting = undefined;
    pass.end();
    this.#device.queue.writeBuffer(
      this.#arguments,
      0,
      this.#waitingArguments,
      0,
      ARGUMENT_PITCH * count,
    );
    this.#device.queue.submit([encoder.finish()]);
  }
}

export class WebGpuBridge {
  #viewer;
  /** @type {Promise<Gpu | undefined> | undefined} */
  #opening;
  #hasNoAdapter = false;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
  }

  whyAbsent() {
    if (!isSecureContext) return "WebGPU needs a page that comes over https://, or from localhost";
    if (!("gpu" in navigator)) return "this browser has no WebGPU";
    return this.#hasNoAdapter ? "this browser offers WebGPU no graphics card" : "";
  }

  /** @returns {Promise<Gpu | undefined>} */
  async open() {
    const known = this.#opening;
    const gpu = await known?.catch(() => undefined);
    if (gpu && !gpu.failure) return gpu;
    if (this.#opening === known) this.#opening = this.#request();
    return this.#opening;
  }

  async #request() {
    this.#hasNoAdapter = false;
    if (this.whyAbsent()) return undefined;
    const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
    this.#hasNoAdapter = !adapter;
    if (!adapter) return undefined;
    const requiredFeatures = adapter.features.has("subgroups")
      ? [/** @type {const} */ ("subgroups")]
      : [];
    return new Gpu(adapter, await adapter.requestDevice({ requiredFeatures }));
  }

  /** Tells the fiber that waits what has become of the promise. @type {(promise: Promise<unknown>, waiter: number) => void} */
  tell(promise, waiter) {
    promise.then(
      (result) => {
        this.#viewer.settled(waiter, false, result);
      },
      (/** @type {unknown} */ error) => {
        this.#viewer.settled(waiter, true, error instanceof Error ? error.message : String(error));
      },
    );
  }
}
