// A scenario's names and icons. They come with the page, as `<script id="skin">`, and never with a game's state.
export let skin = JSON.parse(document.getElementById("skin")?.textContent ?? "null") || {};

/** For the editor. Boards that are made afterwards wear it. */
export function wear(other) {
  skin = other ?? {};
}

let scenario;

/** A lobby's scenario can be changed, and then the page needs its new skin and case. */
export function followScenario(key) {
  if (scenario !== undefined && key !== scenario) location.reload();
  scenario = key;
}
