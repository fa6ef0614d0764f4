/** @import { Line, Listener } from "./golad.js" */

const MILLISECONDS_TO_CONNECT = 10_000;
/** A page sees no pings, so after such a pause it cannot tell whether its line still stands. */
const MILLISECONDS_ASLEEP = 30_000;

/**
 * Why a browser refuses is told only to its console.
 * @param {string} url
 */
function likelyCause(url) {
  const { protocol, host } = new URL(url);
  if (location.protocol === "https:" && protocol === "ws:")
    return "a page from https:// may not reach http://";
  if (host === location.host) return "it does not answer";
  return `it does not answer, or lacks --origin ${location.origin}`;
}

/**
 * @param {string} url
 * @param {number} delaySeconds
 * @param {Listener} listener
 * @returns {Line}
 */
export function connect(url, delaySeconds, listener) {
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {string[] | undefined} */
  let unsent = [];
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let timer = setTimeout(open, 1000 * delaySeconds);

  function close() {
    clearTimeout(timer);
    listening.abort();
    socket?.close();
  }

  function end() {
    close();
    listener.ended(unsent ? likelyCause(url) : "the connection was lost");
  }

  function open() {
    timer = setTimeout(end, MILLISECONDS_TO_CONNECT);
    try {
      socket = new WebSocket(url);
    } catch {
      end();
      return;
    }
    const begin = () => {
      clearTimeout(timer);
      for (const text of unsent ?? []) socket?.send(text);
      unsent = undefined;
    };
    /** @param {MessageEvent} event */
    const receive = (event) => {
      listener.received(String(event.data));
    };
    let hiddenSince = Date.now();
    const checkAfterSleep = () => {
      if (document.hidden) hiddenSince = Date.now();
      else if (Date.now() - hiddenSince > MILLISECONDS_ASLEEP) end();
    };
    socket.addEventListener("open", begin, options);
    socket.addEventListener("message", receive, options);
    socket.addEventListener("close", end, options);
    addEventListener("offline", end, options);
    document.addEventListener("visibilitychange", checkAfterSleep, options);
  }

  return {
    send(text) {
      if (unsent) unsent.push(text);
      else socket?.send(text);
    },
    close,
  };
}
