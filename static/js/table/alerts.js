// "Your turn" in the tab's title, as a buzz, and as a chime for those who want one.
const title = document.title;
const SOUND = "ofmos-sound";
let audio;

export function soundIsOn() {
  try {
    return localStorage.getItem(SOUND) === "on";
  } catch {
    return false; // storage is blocked
  }
}

export function setSound(on) {
  localStorage.setItem(SOUND, on ? "on" : "off");
  if (on) chime();
}

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  [660, 880].forEach((frequency, place) => {
    const start = audio.currentTime + place * 0.12;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0.15 });
    volume.gain.setTargetAtTime(0, start + 0.05, 0.08);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

export function markTurn(mine, justBegun) {
  document.title = mine ? `● ${gettext("Your turn")} · ${title}` : title;
  document.querySelector(".play-top")?.classList.toggle("my-turn", mine);
  // Browsers allow neither before the first tap.
  if (!mine || !justBegun || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.([90, 60, 90]);
  if (soundIsOn()) chime();
}
