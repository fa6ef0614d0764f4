// The page's own words, which are needed before the viewer has loaded and after it has stopped.

const KEY = "golad language";

/** site.cmake puts there each catalog's entries for the page, as they are in its .po file. */
const catalogs = new Map(
  Array.from(document.querySelectorAll("script[data-language]"), (script) => [
    script.getAttribute("data-language")?.toLowerCase().replace("_", "-"),
    script.textContent,
  ]),
);
const texts = Array.from(document.querySelectorAll("[data-tr]"), (each) => ({
  element: each,
  english: each.textContent,
}));
const labels = Array.from(document.querySelectorAll("[aria-label]"), (each) => ({
  element: each,
  english: each.getAttribute("aria-label") ?? "",
}));
/** @type {Map<unknown, unknown>} */
let translations = new Map();

/** In the user's language. `value` takes the place of a {} in the text. */
export function tr(/** @type {string} */ english, value = "") {
  const found = translations.get(english);
  return (typeof found === "string" && found ? found : english).replace(/\{0?\}/, () => value);
}

/** @param {readonly string[]} tags The most wanted first. */
function useFirstOf(tags) {
  const code =
    tags
      .map((tag) => tag.toLowerCase().replace("_", "-"))
      .flatMap((tag) => [tag, tag.replace(/-.*/, "")])
      .find((tag) => tag === "en" || catalogs.has(tag)) ?? "en";
  const entries = (catalogs.get(code) ?? "").matchAll(/^msgid (".*")\nmsgstr (".*")/gm);
  translations = new Map(
    Array.from(entries, ([, english = "", own = ""]) => [JSON.parse(english), JSON.parse(own)]),
  );
  document.documentElement.lang = code;
  for (const { element, english } of labels) element.setAttribute("aria-label", tr(english));
  for (const { element, english } of texts) element.textContent = tr(english);
}

/** @type {import("./golad.js").Page["setLanguage"]} */
export function setLanguage(code, isChosen) {
  useFirstOf([code]);
  try {
    if (isChosen) localStorage.setItem(KEY, code);
    else localStorage.removeItem(KEY);
  } catch {
    // Without storage, the next loading has the browser's language.
  }
}

/** The one that was chosen in the viewer last time, or else the browser's. */
export function guessLanguage() {
  useFirstOf(navigator.languages);
  try {
    const chosen = localStorage.getItem(KEY);
    if (chosen) useFirstOf([chosen]);
  } catch {
    // Likewise.
  }
}
