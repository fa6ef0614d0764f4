// The module that Emscripten makes of the C++. Places and lengths are in the screen's pixels.

/** What the C++ may call: `page()` in web/page.h. */
export interface Page {
  canvas: HTMLCanvasElement;
  /** The address of this site, with a slash at its end. */
  site: string;
  askToDraw(): void;
  askToWork(): void;
  workAgainIn(milliseconds: number): void;
  /** The text field that has the keyboard, and its corners. The id is 0 if none has. */
  setTyping(id: number, left: number, top: number, right: number, bottom: number): void;
  say(text: string): void;
  /** Of the page's own words. One that is chosen in the settings is remembered. */
  setLanguage(code: string, isChosen: boolean): void;
  /** The samples are good only during the call. */
  playSound(samples: Float32Array, perSecond: number): void;
  webgpu: object;
  videos: object;
  setAddress(address: string): void;
  askForClipboard(): void;
  lastOnClipboard(): string;
  copy(text: string): void;
  pickFile(wantsFolder: boolean): void;
  connect(url: string, delaySeconds: number, listener: Listener): Transport;
  drawGlyph(character: number, linePixels: number, margin: number): ImageData;
  /** Puts a module's function `step` in the viewer's table. Gives its slot, or 0 on any failure. */
  linkStep(bytes: Uint8Array<ArrayBuffer>): number;
  unlinkStep(slot: number): void;
  fail(cause: string): void;
  failForMemory(): void;
}

export interface Listener {
  received(text: string): void;
  ended(cause: string): void;
}

export interface Transport {
  send(text: string): void;
  close(): void;
}

export interface FileSystem {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  utime(path: string, accessed: number, modified: number): void;
  unlink(path: string): void;
}

export interface Viewer {
  FS: FileSystem;
  ENV: Record<string, string>;
  wasmMemory: WebAssembly.Memory;
  addFunction(exported: WebAssembly.ExportValue | undefined): number;
  removeFunction(slot: number): void;
  _run_fibers(): void;

  /** `backend` is a name, or empty. */
  start(usualServer: string, backend: string): boolean;
  settled(waiter: number, hasFailed: boolean, result: unknown): void;
  encoderMoved(): void;
  /** An address is relative to the site. */
  goTo(address: string): void;
  saveNow(): void;
  isSaving(): boolean;
  /** Gives the seconds until the next is due, which may be infinite. */
  frame(): number;

  resized(): void;
  filesChanged(): void;
  contextRestored(): void;
  moved(x: number, y: number): void;
  crossed(enters: boolean): void;
  wheeled(notchesRight: number, notchesUp: number): void;
  pinched(panX: number, panY: number, factor: number): void;
  /** 0 is left, 1 right and 2 the middle. */
  pressed(button: number, isDown: boolean, control: boolean, shift: boolean, seconds: number): void;
  /** Says whether the pointer is a finger. */
  touched(isFinger: boolean): void;
  /** Says whether there is something to scroll at that place. */
  scroll(x: number, y: number, by: number): boolean;
  /** Gives the key's name, which is empty if the viewer leaves it to the browser. */
  keyed(
    key: string,
    code: string,
    control: boolean,
    shift: boolean,
    repeats: boolean,
    seconds: number,
  ): string;
  typed(text: string): void;
  pasted(text: string): void;
  picked(path: string): void;
  dropped(path: string): void;
  warn(text: string): void;

  stepSoup(
    side: number,
    colors: number,
    rule: string,
    generations: number,
  ): { seconds: number; checksum: string };
  think(record: string, nodes: number): string;
  verifyGpu(seed: number, trials: number, tell: (passed: number, fault: string) => void): void;
}

export interface Options {
  page: Partial<Page>;
  preRun: ((viewer: Viewer) => void)[];
  instantiateWasm(
    imports: WebAssembly.Imports,
    use: (instance: WebAssembly.Instance) => void,
  ): object;
}

export default function createViewer(options: Options): Promise<Viewer>;
